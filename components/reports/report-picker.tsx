import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { DIMENSIONS } from '@/lib/analytics/dimensions';
import type { Snapshot } from '@/lib/analytics/snapshot';
import { REPORT_KINDS, REPORTS } from '@/lib/reports/figures';
import type { ReportName } from '@/lib/reports/issue';
import { reportHref } from '@/lib/reports/links';
import { listPeriods, PERIOD_KINDS, periodKey, type ReportPeriod } from '@/lib/reports/period';
import { PeriodMenu } from './period-menu';

interface ReportPickerProps {
  slug: string;
  snapshot: Snapshot;
  name: ReportName;
  period: ReportPeriod;
  issued: ReportName[];
}

function Segments({
  label,
  links,
}: {
  label: string;
  links: [text: string, href: string, chosen: boolean][];
}): ReactNode {
  return (
    <nav aria-label={label} className="segments">
      {links.map(([text, href, chosen]) => (
        <Link key={text} href={href} className="no-underline" aria-current={chosen ? 'true' : undefined}>
          {text}
        </Link>
      ))}
    </nav>
  );
}

export function ReportPicker({ slug, snapshot, name, period, issued }: ReportPickerProps): ReactNode {
  const listed = listPeriods(period.kind, snapshot);
  const periods = listed.some(({ key }) => key === period.key) ? listed : [period, ...listed];
  const isIssued = new Set(issued.filter(({ kind }) => kind === name.kind).map((each) => each.period));
  return (
    <div className="flex flex-wrap items-center gap-2 print:hidden">
      <Segments
        label="Report"
        links={REPORT_KINDS.map((kind) => [
          REPORTS[kind].title,
          reportHref(slug, { ...name, kind }),
          kind === name.kind,
        ])}
      />
      <Segments
        label="Kind of period"
        links={PERIOD_KINDS.map((kind) => [
          DIMENSIONS[kind].label,
          reportHref(slug, { ...name, period: periodKey(kind, period.span.to, snapshot) }),
          kind === period.kind,
        ])}
      />
      <PeriodMenu
        value={period.key}
        options={periods.map(({ key, label, running }) => [
          key,
          `${label}${running ? ', so far' : ''}${isIssued.has(key) ? ' (issued)' : ''}`,
        ])}
      />
    </div>
  );
}
