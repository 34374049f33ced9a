import { isoDay, type DaySpan } from '@/lib/domain/time';
import { milliseconds } from './topic';

const TYPES = ['', '&animal_type=Dog', '&animal_type=Cat', '&animal_type=Dog&animal_type=Cat'];

let filtersMade = 0;

/** Never the same twice in a row of 300,000, and each keeps most of the span, so that no answer is cached or cheap. */
export function newFilter({ from, to }: DaySpan, types: readonly string[] = TYPES): string {
  const count = filtersMade++;
  const [first, last] = [from + (count % 547), to - (Math.floor(count / 547) % 547)];
  return `from=${isoDay(first)}&to=${isoDay(last)}${types[count % types.length]}`;
}

/** Reads an answer to its last byte. `holds` is text that an error page wouldn't have. */
export async function load(url: string, cookie: string, holds: string): Promise<void> {
  const response = await fetch(url, { redirect: 'error', headers: { cookie } });
  const body = Buffer.from(await response.arrayBuffer());
  if (!response.ok || !body.includes(holds))
    throw new Error(`${url} gave ${response.status}, without "${holds}".`);
}

export interface Load {
  perSecond: number;
  /** Of each request. */
  times: number[];
}

/** Each client sends its next request as soon as it has an answer, while `goOn` says so. Any failure ends it. */
export async function runClients(
  clients: number,
  goOn: () => boolean,
  request: (client: number) => Promise<unknown>,
): Promise<Load> {
  const times: number[] = [];
  const elapsed = await milliseconds(() =>
    Promise.all(
      Array.from({ length: clients }, async (_, client) => {
        while (goOn()) times.push(await milliseconds(() => request(client)));
      }),
    ),
  );
  return { times, perSecond: (1000 * times.length) / elapsed };
}

export function forSeconds(seconds: number): () => boolean {
  const end = performance.now() + 1000 * seconds;
  return () => performance.now() < end;
}
