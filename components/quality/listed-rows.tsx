import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { timelineHref } from '@/lib/animals/links';
import { formatMinute } from '@/lib/format/dates';
import { formatCount } from '@/lib/format/numbers';
import type { ListedRow } from '@/lib/quality/record-lists';

interface ListedRowsProps {
  rows: ListedRow[];
  slug: string;
  /** Whether each animal has a stay, and so a page. */
  linked: boolean;
}

export function ListedRows({ rows, slug, linked }: ListedRowsProps): ReactNode {
  return (
    <ol className="divide-y text-sm wrap-anywhere">
      {rows.map((row, position) => (
        <li
          key={position}
          className="grid gap-x-6 gap-y-0.5 py-2.5 first:pt-0 last:pb-0 md:auto-cols-fr md:grid-flow-col"
        >
          {row.animalId && (
            <p className="tabular-nums">
              {linked ? <Link href={timelineHref(slug, row)}>{row.animalId}</Link> : row.animalId}, {row.kind}{' '}
              on {formatMinute(row.at)}
            </p>
          )}
          <p>{row.problem}</p>
          <p className="text-muted">
            Line {formatCount(row.line)} of {row.file || 'a file'}, in import {row.importNumber}
          </p>
        </li>
      ))}
    </ol>
  );
}
