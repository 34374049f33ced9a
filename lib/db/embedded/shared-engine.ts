import type { PGlite } from '@electric-sql/pglite';
import { logError } from '@/lib/log/log';
import { discardEngine, openEngine } from './engine';
import { tidy } from './tidy';
import { ABANDON } from './wire';

const TIDY_MS = 60_000;

/** Sole use of the database, until `end` or `abandon`. */
export interface Turn {
  send(request: Buffer): Promise<Buffer[]>;
  inTransaction(): boolean;
  end(): void;
  /** Rolls back, then ends. */
  abandon(): Promise<void>;
}

/**
 * PGlite is one session, so clients must take turns, first come first served. Interleaving their messages,
 * as the stock socket server does, runs one client's statement with another's parameters.
 */
export class SharedEngine {
  private queue: Promise<void> = Promise.resolve();
  private engine?: PGlite;
  private readonly tidying = setInterval(() => this.tidyInTurn(), TIDY_MS).unref();

  constructor(private readonly folder: string) {}

  async takeTurn(): Promise<Turn> {
    const end = await this.wait();
    try {
      this.engine ??= await openEngine(this.folder);
    } catch (error) {
      end();
      throw error;
    }
    const abandon = async (): Promise<void> => {
      try {
        for (const request of ABANDON) await this.send(request);
      } finally {
        end();
      }
    };
    const inTransaction = (): boolean => this.engine?.isInTransaction() ?? false;
    return { send: (request) => this.send(request), inTransaction, end, abandon };
  }

  async close(): Promise<void> {
    clearInterval(this.tidying);
    await this.tidyInTurn();
    await this.wait();
    await this.engine?.close();
  }

  private async send(request: Buffer): Promise<Buffer[]> {
    const answer: Buffer[] = [];
    // The bytes are a view of the engine's memory, which it reuses.
    const onRawData = (bytes: Uint8Array): number => answer.push(Buffer.from(bytes));
    await this.use((engine) => engine.execProtocolRawStream(request, { onRawData }));
    return answer;
  }

  private async tidyInTurn(): Promise<void> {
    const end = await this.wait();
    await this.use(tidy).catch((error: unknown) => logError('database.tidy_failed', error));
    end();
  }

  /** After a failure of the engine itself, the next turn opens a new one. */
  private async use(work: (engine: PGlite) => Promise<void>): Promise<void> {
    const engine = this.engine;
    if (!engine) return;
    try {
      await work(engine);
    } catch (error) {
      this.engine = undefined;
      discardEngine(engine);
      throw error;
    }
  }

  private async wait(): Promise<() => void> {
    const before = this.queue;
    let end = (): void => {};
    this.queue = new Promise((resolve) => (end = resolve));
    await before;
    return end;
  }
}
