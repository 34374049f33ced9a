import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { AUDIT_TOPICS, type AuditEntry } from '@/lib/audit/entry';
import { formatInstant } from '@/lib/format/dates';

export function AuditList({ entries, timeZone }: { entries: AuditEntry[]; timeZone: string }): ReactNode {
  return (
    <ol className="divide-y">
      {entries.map(({ id, createdAt, actor, topic, summary }) => (
        <li
          key={id}
          className="grid gap-x-6 gap-y-1 py-3 first:pt-0 last:pb-0 md:grid-cols-[11rem_minmax(0,1fr)]"
        >
          <time dateTime={createdAt.toISOString()} className="text-sm/6 text-muted tabular-nums">
            {formatInstant(createdAt, timeZone)}
          </time>
          <div className="wrap-anywhere">
            <p>{summary}</p>
            <p className="mt-1 text-sm text-muted">
              <Badge className="mr-1">{AUDIT_TOPICS[topic]}</Badge> {actor}
            </p>
          </div>
        </li>
      ))}
    </ol>
  );
}
