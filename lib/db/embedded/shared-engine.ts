import type { PGlite } from '@electric-sql/pglite';
import { logError } from '@/lib/log/log';
import { openEngine } from './engine';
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
      const engine = (this.engine ??= await openEngine(this.folder));
      const send = async (request: Buffer): Promise<Buffer[]> => {
        const answer: Buffer[] = [];
        // The bytes are a view of the engine's memory, which it reuses.
        await engine.execProtocolRawStream(request, {
          onRawData: (bytes) => answer.push(Buffer.from(bytes)),
        });
        return answer;
      };
      const abandon = async (): Promise<void> => {
        try {
          for (const request of ABANDON) await send(request);
        } finally {
          end();
        }
      };
      return { send, inTransaction: () => engine.isInTransaction(), end, abandon };
    } catch (error) {
      end();
      throw error;
    }
  }

  async close(): Promise<void> {
    clearInterval(this.tidying);
    await this.tidyInTurn();
    await this.wait();
    await this.engine?.close();
  }

  private async tidyInTurn(): Promise<void> {
    const end = await this.wait();
    if (this.engine)
      await tidy(this.engine).catch((error: unknown) => logError('database.tidy_failed', error));
    end();
  }

  private async wait(): Promise<() => void> {
    const before = this.queue;
    let end = (): void => {};
    this.queue = new Promise((resolve) => (end = resolve));
    await before;
    return end;
  }
}
