/** One GET that keeps to the address rule wherever it is led. */
import { lookup } from 'node:dns/promises';
import type { LookupFunction } from 'node:net';
import { Agent, fetch, type Headers } from 'undici';
import { Problem } from '@/lib/domain/problem';
import { formatBytes } from '@/lib/format/numbers';
import { allowedOrigins, checkAddress, connectable } from './address-rule';

export interface Answer {
  status: number;
  headers: Headers;
  text: string;
}

interface GetOptions {
  /** Sent to the address's own origin, and to no other that it redirects to. */
  secretHeaders: Record<string, string>;
  /** The longest silence to sit through. */
  stallMs: number;
  signal: AbortSignal;
}

const REDIRECTS = [301, 302, 303, 307, 308];
const MOST_REDIRECTS = 5;
/** Once unpacked. */
const MOST_BYTES = 80_000_000;

/** The socket connects to just what this gives it, so DNS cannot say one thing to the check and another to the socket. */
function guardedLookup(url: URL, allowed: readonly string[]): LookupFunction {
  return (hostname, options, done) => {
    lookup(hostname, { ...options, all: true })
      .then((answers) => connectable(url, answers, allowed))
      .then(
        (passed) => (options.all ? done(null, passed) : done(null, passed[0].address, passed[0].family)),
        (error: Error) => done(error, []),
      );
  };
}

async function getOnce(url: URL, { secretHeaders, stallMs, signal }: GetOptions): Promise<Answer> {
  const allowed = allowedOrigins();
  checkAddress(url, allowed);
  const dispatcher = new Agent({
    connect: { lookup: guardedLookup(url, allowed) },
    headersTimeout: stallMs,
    bodyTimeout: stallMs,
  });
  try {
    const sent = { accept: 'application/json', 'user-agent': 'Homeward', ...secretHeaders };
    const { status, headers, body } = await fetch(url, {
      dispatcher,
      signal,
      redirect: 'manual',
      headers: sent,
    });
    const chunks: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of body ?? []) {
      length += chunk.length;
      if (length > MOST_BYTES)
        throw new Problem('too_large', `One answer of the portal is past ${formatBytes(MOST_BYTES)}.`, 413);
      chunks.push(chunk);
    }
    return { status, headers, text: Buffer.concat(chunks).toString() };
  } finally {
    await dispatcher.destroy();
  }
}

export async function guardedGet(address: URL, options: GetOptions): Promise<Answer> {
  let url = address;
  for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
    const answer = await getOnce(
      url,
      url.origin === address.origin ? options : { ...options, secretHeaders: {} },
    );
    const next = answer.headers.get('location');
    if (!REDIRECTS.includes(answer.status) || next === null || !URL.canParse(next, url.href)) return answer;
    url = new URL(next, url);
  }
  throw new Problem('portal_refused', 'The portal redirects round in circles. Check the dataset’s address.');
}
