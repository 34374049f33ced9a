import type { ReactNode } from 'react';
import type { OpenReport } from '@/components/reports/report-page';
import { Link } from '@/components/ui/link';
import { Notice } from '@/components/ui/notice';
import { PageHeading } from '@/components/ui/page-heading';
import { NoData, type OpenDashboard } from '@/components/views/dashboard';
import { listIssuedReports, loadIssues, reportVersion } from '@/lib/db/reports';
import { isProblem } from '@/lib/domain/problem';
import type { ReportKind } from '@/lib/reports/figures';
import { choosePeriod, type ReportPeriod } from '@/lib/reports/period';
import { markIssued, withdrawMark } from './actions';

/** Shows the period that the address names, or says why there is none. */
export async function withPeriod(
  { access, snapshot, params }: OpenDashboard,
  show: (period: ReportPeriod) => ReactNode | Promise<ReactNode>,
): Promise<ReactNode> {
  let content: ReactNode;
  try {
    return await show(choosePeriod(params, snapshot));
  } catch (error) {
    if (!isProblem(error)) throw error;
    content =
      error.code === 'no_records' ? (
        <NoData access={access} />
      ) : (
        <Notice tone="bad" title="This report can’t be shown">
          {error.message} <Link href={`/s/${access.shelter.slug}/reports`}>See the latest report</Link>
        </Notice>
      );
  }
  return (
    <>
      <PageHeading title="Reports" />
      {content}
    </>
  );
}

export async function openReport(
  { access, snapshot }: OpenDashboard,
  kind: ReportKind,
  period: ReportPeriod,
): Promise<OpenReport> {
  const { shelter, can } = access;
  const name = { kind, period: period.key };
  const [issues, issued] = await Promise.all([
    loadIssues(shelter.id, name, can.member),
    listIssuedReports(shelter.id),
  ]);
  const issuing = can.admin
    ? { version: reportVersion(shelter), mark: markIssued, withdraw: withdrawMark }
    : null;
  return { access, snapshot, name, period, issues, issued, issuing };
}
