import type { ReactNode } from 'react';
import { MatrixBody, MatrixDownloads } from '@/components/reports/matrix-body';
import { ReportPage } from '@/components/reports/report-page';
import { matrixFigures } from '@/lib/reports/figures';
import { countMatrix } from '@/lib/reports/matrix/matrix';
import { MATRIX_TITLE, matrixNotes } from '@/lib/reports/matrix/words';
import { openDashboard, type DashboardProps } from '../../open-dashboard';
import { openReport, withPeriod } from '../open-report';

export const metadata = { title: MATRIX_TITLE };

export default async function MatrixPage(props: DashboardProps): Promise<ReactNode> {
  const open = await openDashboard(props);
  const { access, snapshot } = open;
  return withPeriod(open, async (period) => {
    const matrix = countMatrix(snapshot, period.span);
    const report = await openReport(open, 'matrix', period);
    const place = { slug: access.shelter.slug, name: report.name };
    return (
      <ReportPage
        {...report}
        subject="dogs and cats"
        notes={matrixNotes(snapshot, period, matrix)}
        figures={matrixFigures(matrix, period)}
        actions={<MatrixDownloads {...place} />}
      >
        <MatrixBody {...place} matrix={matrix} showsAnimals={access.can.rows} />
      </ReportPage>
    );
  });
}
