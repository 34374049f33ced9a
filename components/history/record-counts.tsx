import type { ReactNode } from 'react';
import type { ImportReport } from '@/lib/domain/history/report';
import { formatCount } from '@/lib/format/numbers';
import { isDifference } from '@/lib/upload/report-words';

/** What became of an import's records. The last three show only where there are any. */
export function RecordCounts({ report }: { report: ImportReport }): ReactNode {
  const { records, lacking, retired, rejected } = report;
  const rare = { Repeated: records.repeated, 'Set aside': records.setAside, 'Rejected rows': rejected };
  const absent = isDifference(report) ? 'Vanished' : 'Lacking';
  const counts = [
    ...Object.entries({ New: records.new, Changed: records.changed, Unchanged: records.unchanged }),
    [retired ? 'Retired' : absent, lacking] as const,
    ...Object.entries(rare).filter(([, count]) => count > 0),
  ];
  return (
    <dl className="grid grid-cols-[repeat(auto-fill,minmax(6.5rem,1fr))] gap-x-4 gap-y-3">
      {counts.map(([name, count]) => (
        <div key={name}>
          <dt className="text-sm text-muted">{name}</dt>
          <dd className="text-xl font-semibold tabular-nums">{formatCount(count)}</dd>
        </div>
      ))}
    </dl>
  );
}
