import type { ReactNode } from 'react';
import { CellStays } from '@/components/reports/cell-stays';
import { listCell } from '@/lib/reports/matrix/cell-list';
import { openDashboard, type DashboardProps } from '../../../open-dashboard';
import { withPeriod } from '../../open-report';

export const metadata = { title: 'Animals in the matrix' };

export default async function MatrixAnimalsPage(props: DashboardProps): Promise<ReactNode> {
  const open = await openDashboard(props, 'rows');
  return withPeriod(open, (period) => (
    <CellStays
      slug={open.access.shelter.slug}
      period={period}
      list={listCell(open.snapshot, period.span, open.params)}
    />
  ));
}
