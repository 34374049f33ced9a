import assert from 'node:assert/strict';
import { launch, type Launched } from './launch';
import type { Database } from './server';

export const START = ['start', '--port', '0'];
export const SERVING = /running at (\S+)/;

const ANSWER_MS = 20_000;

export interface Reply {
  /** 0 where nothing answered. */
  status: number;
  rows?: Record<string, string | number>[];
}

/** `homeward start`, on its production build. */
export interface Site {
  health(): Promise<Reply>;
  query(slug: string, query: string): Promise<Reply>;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

async function get(url: string): Promise<Reply> {
  const response = await fetch(url, { signal: AbortSignal.timeout(ANSWER_MS) }).catch(() => null);
  return response ? { status: response.status, rows: (await response.json()).rows } : { status: 0 };
}

export async function startSite(database: Database): Promise<Site> {
  const launcher: Launched = launch(START, database);
  const url = (await launcher.prints(SERVING))?.[1] ?? assert.fail((await launcher.ended).stderr);
  return {
    health: () => get(`${url}/api/health`),
    query: (slug, query) => get(`${url}/api/v1/shelters/${slug}/query?${query}`),
    async stop(signal = 'SIGTERM') {
      launcher.signal(signal);
      await launcher.ended;
    },
  };
}
