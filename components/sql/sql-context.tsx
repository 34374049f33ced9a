'use client';

import {
  createContext,
  use,
  useEffect,
  useMemo,
  useState,
  useSyncExternalStore,
  type ReactNode,
} from 'react';
import { useShelter } from '@/components/shell/shelter-context';
import type { SqlCell } from '@/lib/notebooks/cell';
import { SqlSession, type Run } from '@/lib/sql/session';

interface Sql {
  session: SqlSession;
  runs: ReadonlyMap<string, Run>;
  /** A reader's own changes to cells, by id. They are never saved. */
  trials: ReadonlyMap<string, SqlCell>;
  tryOut: (cell: SqlCell) => void;
}

const SqlContext = createContext<Sql | null>(null);

/** New data ends the session, so that no result of the old data stands beside a chart of the new. */
export function SqlProvider({
  dataVersion,
  children,
}: {
  dataVersion: string;
  children: ReactNode;
}): ReactNode {
  const address = `/s/${useShelter().slug}/notebooks/tables?version=${dataVersion}`;
  const session = useMemo(() => new SqlSession(address), [address]);
  useEffect(() => () => session.close(), [session]);
  const runs = useSyncExternalStore(session.subscribe, session.snapshot, session.snapshot);
  const [trials, setTrials] = useState<Sql['trials']>(new Map());
  const tryOut = (cell: SqlCell): void => setTrials((before) => new Map(before).set(cell.id, cell));
  return <SqlContext value={{ session, runs, trials, tryOut }}>{children}</SqlContext>;
}

export function useSql(): Sql {
  const sql = use(SqlContext);
  if (!sql) throw new Error('useSql works only inside a SqlProvider.');
  return sql;
}
