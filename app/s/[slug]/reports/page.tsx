import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { BoardBody } from '@/components/reports/board-body';
import { ReportPage } from '@/components/reports/report-page';
import { parseScope, scopeParams } from '@/lib/analytics/query-url';
import { boardReport } from '@/lib/reports/board/board-report';
import { boardFigures } from '@/lib/reports/figures';
import { periodNotes } from '@/lib/reports/period-notes';
import { openDashboard, type DashboardProps } from '../open-dashboard';
import { openReport, withPeriod } from './open-report';

export const metadata = { title: 'Board report' };

export default async function BoardReportPage(props: DashboardProps): Promise<ReactNode> {
  const open = await openDashboard(props);
  const { access, snapshot, params } = open;
  return withPeriod(open, async (period) => {
    // A report is always of the whole shelter, so a click on one of its bars narrows the overview instead.
    const clicked = parseScope(params);
    if (scopeParams(clicked).size > 0) {
      const { from = period.span.from, to = period.span.to, filters } = clicked;
      redirect(`/s/${access.shelter.slug}?${scopeParams({ from, to, filters })}`);
    }
    const report = boardReport(snapshot, access.shelter.headlineRate, period);
    return (
      <ReportPage
        {...await openReport(open, 'board', period)}
        subject={`against ${report.earlier}`}
        notes={periodNotes(snapshot, period)}
        figures={boardFigures(report, period)}
      >
        <BoardBody report={report} />
      </ReportPage>
    );
  });
}
