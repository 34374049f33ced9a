import type { ReactNode } from 'react';
import { ActionForm } from '@/components/forms/action-form';
import { Card } from '@/components/ui/card';
import { Link } from '@/components/ui/link';
import { Notice } from '@/components/ui/notice';
import { PageHeading } from '@/components/ui/page-heading';
import type { Snapshot } from '@/lib/analytics/snapshot';
import type { Access } from '@/lib/auth/rights';
import { formatDay } from '@/lib/format/dates';
import type { FormAction } from '@/lib/forms/form-state';
import { movedFigures, REPORTS, type PrintedFigure } from '@/lib/reports/figures';
import type { Issue, ReportName } from '@/lib/reports/issue';
import { reportHref } from '@/lib/reports/links';
import { parsePeriod, type ReportPeriod } from '@/lib/reports/period';
import { IssueCard } from './issue-card';
import { PrintButton } from './print-button';
import { ReportPicker } from './report-picker';

export interface OpenReport {
  access: Access;
  snapshot: Snapshot;
  name: ReportName;
  period: ReportPeriod;
  /** Of this report, latest first. */
  issues: Issue[];
  /** All of the shelter's issued reports. */
  issued: ReportName[];
  /** For admins. */
  issuing: { version: string; mark: FormAction<string>; withdraw: FormAction<string> } | null;
}

interface ReportPageProps extends OpenReport {
  /** Follows its dates. */
  subject: string;
  notes: string[];
  figures: PrintedFigure[];
  actions?: ReactNode;
  children: ReactNode;
}

function IssuedReports({ access, snapshot, issued }: OpenReport): ReactNode {
  return (
    <Card title="Issued reports" className="print:hidden">
      <ul className="grid gap-1.5 text-[0.9375rem] sm:grid-cols-2">
        {issued.map((name) => (
          <li key={`${name.kind} ${name.period}`}>
            <Link href={reportHref(access.shelter.slug, name)}>
              {REPORTS[name.kind].title}, {parsePeriod(name.period, snapshot).label}
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function ReportPage(props: ReportPageProps): ReactNode {
  const {
    access,
    snapshot,
    name,
    period,
    issues,
    issued,
    issuing,
    subject,
    notes,
    figures,
    actions,
    children,
  } = props;
  const { shelter } = access;
  const standsIssued = issues.length > 0 && movedFigures(issues[0].figures, figures).length === 0;
  const buttons = (
    <>
      {actions}
      <PrintButton />
      {issuing && !standsIssued && (
        <ActionForm
          key={name.period}
          action={issuing.mark}
          fields={{ slug: shelter.slug, ...name, version: issuing.version }}
          submit={issues.length > 0 ? 'Issue again' : 'Mark as issued'}
          look={{ small: true }}
          className="max-w-xs"
        />
      )}
    </>
  );
  return (
    <div className="grid grid-cols-1 gap-4 print:block print:space-y-4 print:px-px">
      <PageHeading
        title={`${REPORTS[name.kind].title}, ${period.label}`}
        description={`${formatDay(period.span.from)} to ${formatDay(period.span.to)}, ${subject}.`}
        actions={buttons}
      />
      <ReportPicker slug={shelter.slug} snapshot={snapshot} name={name} period={period} issued={issued} />
      {notes.length > 0 && <Notice tone="warn">{notes.join(' ')}</Notice>}
      {issues.map((issue) => (
        <IssueCard key={issue.id} {...{ issue, name, figures, access }} withdraw={issuing?.withdraw} />
      ))}
      {children}
      {issued.length > 0 && <IssuedReports {...props} />}
    </div>
  );
}
