'use client';

import { FastForward, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import type { SqlCell } from '@/lib/notebooks/cell';
import { isBusy } from '@/lib/sql/session';
import { useSql } from './sql-context';

export function RunAll({ cells }: { cells: SqlCell[] }): ReactNode {
  const { session, runs, trials } = useSql();
  if (cells.length === 0) return null;
  const busy = [...runs.values()].some(isBusy);

  function runAll(): void {
    for (const cell of cells) {
      const { id, sql } = trials.get(cell.id) ?? cell;
      if (sql.trim()) session.run(id, sql);
    }
  }

  return (
    <Button small onClick={busy ? () => session.close() : runAll}>
      {busy ? <Square size={16} aria-hidden /> : <FastForward size={16} aria-hidden />}
      {busy ? 'Cancel all' : 'Run all'}
    </Button>
  );
}
