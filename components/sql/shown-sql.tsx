'use client';

import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import type { SqlCell } from '@/lib/notebooks/cell';
import { useSql } from './sql-context';
import { SqlPanel } from './sql-panel';

/** A SQL cell as it is read. The reader may try changes, which stay on this page. */
export function ShownSql({ cell, filtered }: { cell: SqlCell; filtered: boolean }): ReactNode {
  const { trials, tryOut } = useSql();
  const shown = trials.get(cell.id) ?? cell;
  return (
    <div className="card col-span-full grid grid-cols-1 gap-3">
      <SqlPanel cell={shown} onChange={tryOut} />
      {filtered && (
        <p className="text-sm text-warn">The filters above don’t apply to SQL: it reads all rows.</p>
      )}
      {shown.sql !== cell.sql && (
        <p className="flex flex-wrap items-center gap-x-2 text-sm text-muted">
          Changed on this page only.
          <Button small variant="quiet" onClick={() => tryOut(cell)}>
            Back to the saved query
          </Button>
        </p>
      )}
    </div>
  );
}
