import { fetchEngine, fetchTables } from './downloads';
import type { EngineReply, EngineRequest, SqlResult } from './messages';

export type Stage = 'waiting' | 'starting' | 'running';
export type Run = { sql: string } & (
  | { stage: Stage }
  | { stage: 'done'; result: SqlResult }
  | { stage: 'failed'; error: string }
  | { stage: 'cancelled' }
);

type Ask = (request: EngineRequest) => Promise<EngineReply>;

const CRASHED = 'The SQL engine stopped. Run again, and if it stops again, try an up-to-date browser.';

/** A worker that lives until the signal ends it. Ending it is the only sure way to stop a query. */
function openWorker(address: string, signal: AbortSignal): Ask {
  signal.throwIfAborted();
  const worker = new Worker(address);
  let settle: (reply: EngineReply) => void;
  const ended = new Promise<EngineReply>((resolve) => {
    const end = (): void => {
      worker.terminate();
      resolve({ error: CRASHED, fatal: true });
    };
    signal.addEventListener('abort', end);
    worker.addEventListener('error', end);
  });
  worker.addEventListener('message', ({ data }: MessageEvent<EngineReply>) => settle(data));
  return (request) => {
    const reply = new Promise<EngineReply>((resolve) => (settle = resolve));
    worker.postMessage(request);
    return Promise.race([reply, ended]);
  };
}

async function startWorker(tablesAddress: string, signal: AbortSignal): Promise<Ask> {
  async function prepare(ask: Ask, request: EngineRequest): Promise<Ask> {
    const { error } = await ask(request);
    if (error) throw new Error(`The SQL engine could not start. ${error}`);
    return ask;
  }
  const [ask, tables] = await Promise.all([
    fetchEngine(signal).then(({ workerAddress, zippedWasm }) =>
      prepare(openWorker(workerAddress, signal), { kind: 'start', zippedWasm }),
    ),
    fetchTables(tablesAddress, signal),
  ]);
  return prepare(ask, { kind: 'load', tables });
}

export function isBusy(run: Run | undefined): boolean {
  return run?.stage === 'waiting' || run?.stage === 'starting' || run?.stage === 'running';
}

/** Runs a page's cells one at a time, on one engine that starts when the first is run. */
export class SqlSession {
  private runs: ReadonlyMap<string, Run> = new Map();
  private readonly listeners = new Set<() => void>();
  private readonly queue = new Map<string, string>();
  private current?: string;
  private engine?: { life: AbortController; ready: Promise<Ask> };

  constructor(private readonly tablesAddress: string) {}

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Each cell's latest run. A new map after every change. */
  readonly snapshot = (): ReadonlyMap<string, Run> => this.runs;

  run(cell: string, sql: string): void {
    if (isBusy(this.runs.get(cell))) this.cancel(cell);
    this.queue.set(cell, sql);
    this.report(cell, { sql, stage: 'waiting' });
    if (this.current === undefined) void this.work();
  }

  cancel(cell: string): void {
    const run = this.runs.get(cell);
    if (!run || !isBusy(run)) return;
    this.queue.delete(cell);
    if (cell === this.current) this.stopEngine();
    this.report(cell, { sql: run.sql, stage: 'cancelled' });
  }

  /** Cancels everything, and gives back the engine's memory. */
  close(): void {
    for (const cell of this.runs.keys()) this.cancel(cell);
    this.stopEngine();
  }

  private stopEngine(): void {
    this.engine?.life.abort();
    this.engine = undefined;
  }

  private report(cell: string, run: Run): void {
    this.runs = new Map(this.runs).set(cell, run);
    for (const listener of this.listeners) listener();
  }

  private async work(): Promise<void> {
    // A map's iterator also meets the entries that are added meanwhile.
    for (const [cell, sql] of this.queue) {
      this.queue.delete(cell);
      this.current = cell;
      await this.runOne(cell, sql);
    }
    this.current = undefined;
  }

  private async runOne(cell: string, sql: string): Promise<void> {
    if (!this.engine) {
      this.report(cell, { sql, stage: 'starting' });
      const life = new AbortController();
      this.engine = { life, ready: startWorker(this.tablesAddress, life.signal) };
    }
    const { life, ready } = this.engine;
    const { result, error, fatal } = await ready.then(
      (ask) => {
        if (!life.signal.aborted) this.report(cell, { sql, stage: 'running' });
        return ask({ kind: 'query', sql });
      },
      (failure: Error): EngineReply => ({ error: failure.message, fatal: true }),
    );
    if (life.signal.aborted) return;
    if (fatal) this.stopEngine();
    this.report(
      cell,
      result ? { sql, stage: 'done', result } : { sql, stage: 'failed', error: error ?? CRASHED },
    );
  }
}
