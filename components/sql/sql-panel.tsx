'use client';

import { clsx } from 'clsx';
import { Play, Square } from 'lucide-react';
import { lazy, Suspense, useState, useSyncExternalStore, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { countOf, formatCount } from '@/lib/format/numbers';
import type { SqlCell } from '@/lib/notebooks/cell';
import { isBusy, type Run } from '@/lib/sql/session';
import { ResultTable } from './result-table';
import { useSql } from './sql-context';
import './sql.css';

const SqlEditor = lazy(async () => ({ default: (await import('./sql-editor')).SqlEditor }));
const TableList = lazy(async () => ({ default: (await import('./table-list')).TableList }));
const ResultDrawing = lazy(async () => ({ default: (await import('./result-drawing')).ResultDrawing }));

const STAGES = {
  waiting: 'Waiting for the cell before…',
  starting: 'Fetching the engine and the rows…',
  running: 'Running…',
  failed: '',
  cancelled: 'Cancelled.',
};

function statusOf(run: Run | undefined, stale: boolean): string {
  if (run?.stage !== 'done') return run ? STAGES[run.stage] : '';
  const { rows, capped } = run.result;
  if (stale) return 'This result is of the query before it was changed.';
  return capped
    ? `The first ${formatCount(rows.length)} rows. There are more.`
    : `${countOf(rows.length, 'row')}.`;
}

function useInBrowser(): boolean {
  return useSyncExternalStore(
    () => () => {},
    () => true,
    () => false,
  );
}

interface SqlPanelProps {
  cell: SqlCell;
  autoFocus?: boolean;
  onChange: (cell: SqlCell) => void;
}

/** A query's editor, its buttons and its result. */
export function SqlPanel({ cell, autoFocus, onChange }: SqlPanelProps): ReactNode {
  const { session, runs } = useSql();
  const [listed, setListed] = useState(false);
  const { id, sql, drawing } = cell;
  const run = runs.get(id);
  const busy = isBusy(run);
  const stale = run?.sql !== sql;
  const plain = <pre className="sql-code">{sql || ' '}</pre>;
  return (
    <div className="@container grid grid-cols-1 gap-3">
      <Suspense fallback={plain}>
        {useInBrowser() ? (
          <SqlEditor
            autoFocus={autoFocus}
            value={sql}
            onChange={(text) => onChange({ ...cell, sql: text })}
            onRun={(text) => session.run(id, text)}
          />
        ) : (
          plain
        )}
      </Suspense>
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <Button
          small
          variant={busy ? 'secondary' : 'primary'}
          title={busy ? undefined : 'Ctrl or ⌘ + Enter'}
          onClick={() => (busy ? session.cancel(id) : session.run(id, sql))}
        >
          {busy ? <Square size={14} aria-hidden /> : <Play size={14} aria-hidden />}
          {busy ? 'Cancel' : 'Run'}
        </Button>
        <p role="status" className="grow text-sm text-muted">
          {statusOf(run, stale)}
        </p>
        <div className="flex gap-1">
          {run?.stage === 'done' && (
            <Button
              small
              variant="quiet"
              aria-expanded={drawing !== null}
              onClick={() => onChange({ ...cell, drawing: drawing === null ? '' : null })}
            >
              Chart
            </Button>
          )}
          <Button small variant="quiet" aria-expanded={listed} onClick={() => setListed(!listed)}>
            Tables and columns
          </Button>
        </div>
      </div>
      <Suspense>{listed && <TableList />}</Suspense>
      {run?.stage === 'failed' && (
        <Notice tone="bad" className="whitespace-pre-wrap">
          {run.error}
        </Notice>
      )}
      {run?.stage === 'done' && (
        <div className={clsx('grid grid-cols-1 gap-3', stale && 'border-l-2 border-warn pl-3')}>
          <Suspense>
            {drawing !== null && (
              <ResultDrawing
                result={run.result}
                settings={drawing}
                onChange={(settings) => onChange({ ...cell, drawing: settings })}
              />
            )}
          </Suspense>
          <ResultTable caption="Result" result={run.result} />
        </div>
      )}
    </div>
  );
}
