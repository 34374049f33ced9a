/** One page of a dataset, asked for as Socrata's documentation says: https://dev.socrata.com/docs/paging */
import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { z } from 'zod';
import { isProblem, Problem } from '@/lib/domain/problem';
import { cleanCell } from '@/lib/ingest/values/cells';
import { errorCode } from '@/lib/log/log';
import type { Dataset } from './dataset';
import { guardedGet, type Answer } from './guarded-get';

export interface Patience {
  retries: number;
  /** Each wait is about twice the one before. */
  firstWaitMs: number;
  stallMs: number;
}

export interface PortalOptions {
  signal: AbortSignal;
  patience?: Patience;
}

export interface Page {
  /** A field that is empty is left out of its row. */
  rows: Record<string, unknown>[];
  /** All of the dataset's fields. The portal doesn't say for a very wide one. */
  fields: string[] | null;
  /** When the dataset was last changed, and when the portal answered, both by its clock. */
  lastModified: string | null;
  answeredAt: string | null;
}

const USUAL_PATIENCE: Patience = { retries: 5, firstWaitMs: 1000, stallMs: 60_000 };
const LONGEST_WAIT_MS = 120_000;

/** The code of a failure that may be over in a moment. */
const PASSING = 'portal_unavailable';

const STATUS_WORDS: Record<number, string> = {
  202: 'was still preparing its answer',
  401: 'refused access. Check that the dataset is public, and that any app token is right',
  403: 'refused access. Check that the dataset is public, and that any app token is right',
  404: 'has no such dataset. Check its address, or stop syncing it if it was withdrawn',
  429: 'is limiting requests from this server. An app token raises the limit',
};

function parsed(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

function statusProblem({ status, text }: Answer, appToken: Dataset['appToken']): Problem {
  const said = z.object({ message: z.string() }).safeParse(parsed(text)).data?.message ?? '';
  // A portal may repeat the token that it refuses.
  const quote = cleanCell((appToken ? said.replaceAll(appToken, '…') : said).slice(0, 200));
  const words = STATUS_WORDS[status] ?? (status >= 500 ? 'has a fault of its own' : 'refused the request');
  const code = status === 202 || status === 429 || status >= 500 ? PASSING : 'portal_refused';
  return new Problem(code, `The portal ${words} (HTTP ${status}${quote && `: ${quote}`}).`, 502);
}

function networkProblem(error: unknown): Problem {
  const cause = error instanceof Error ? (error.cause ?? error) : error;
  if (isProblem(cause)) return cause;
  const code = errorCode(cause) ?? 'no answer';
  const words = code.includes('TIME') ? 'stopped answering' : 'could not be reached, or broke off';
  return new Problem(PASSING, `The portal ${words} (${code}).`, 502);
}

/** Retry-After is a number of seconds, or a date. */
function askedWaitMs({ headers }: Answer): number {
  const asked = headers.get('retry-after') ?? '';
  return (/^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now()) || 0;
}

function isRow(value: unknown): value is Page['rows'][number] {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function readPage({ headers, text }: Answer): Page {
  const rows = parsed(text);
  if (!Array.isArray(rows) || !rows.every(isRow)) {
    const message =
      'The portal’s answer is cut short, or is not a list of rows. Check the dataset’s address.';
    throw new Problem(PASSING, message, 502);
  }
  return {
    rows,
    fields: z.array(z.string()).safeParse(parsed(headers.get('x-soda2-fields'))).data ?? null,
    lastModified: headers.get('last-modified'),
    answeredAt: headers.get('date'),
  };
}

export function fetchPage(
  { address, appToken }: Dataset,
  { offset, limit }: { offset: number; limit: number },
  { signal, patience = USUAL_PATIENCE }: PortalOptions,
): Promise<Page> {
  // Without an order, pages may overlap and skip.
  const url = new URL(`${address}?$order=:id&$limit=${limit}&$offset=${offset}`);
  const secretHeaders: Record<string, string> = appToken ? { 'X-App-Token': appToken } : {};
  let waitMs = 0;

  async function attempt(): Promise<Page> {
    if (waitMs > 0) await sleep(waitMs, undefined, { signal });
    waitMs = 0;
    const answer = await guardedGet(url, { secretHeaders, signal, stallMs: patience.stallMs }).catch(
      (error: unknown) => Promise.reject(networkProblem(error)),
    );
    if (answer.status === 200) return readPage(answer);
    waitMs = askedWaitMs(answer);
    throw statusProblem(answer, appToken);
  }

  return pRetry(attempt, {
    signal,
    retries: patience.retries,
    minTimeout: patience.firstWaitMs,
    randomize: true,
    shouldRetry: ({ error }) => errorCode(error) === PASSING && waitMs <= LONGEST_WAIT_MS,
  });
}
