import assert from 'node:assert/strict';
import type { Chance } from '../../sample/chance';
import type { Launched } from './launch';

/** A command's steps from its start, a BEGIN or a COMMIT until the next of those. */
export interface Stretch {
  after: string;
  steps: number;
}

export interface Point {
  stretch: number;
  step: number;
}

export interface Trip extends Point {
  action: 'kill' | 'pause' | 'close' | 'reset';
}

export const FIRED = /tripwire fired/;

/** Fewer steps than this store nothing of note. */
const LEAST_WORK = 12;

/** The settings that load the tripwire. With no trip, it only counts. */
export function tripwire(trip?: Trip): Record<string, string> {
  return {
    NODE_OPTIONS: `--import=${new URL('tripwire.js', import.meta.url).href}`,
    HOMEWARD_TRIPWIRE: JSON.stringify(trip ?? {}),
  };
}

export async function countedBy(command: Launched): Promise<Stretch[]> {
  const { code, stderr } = await command.ended;
  assert.equal(code, 0, stderr);
  return JSON.parse(/tripwire counted (.*)/.exec(stderr)?.[1] ?? '');
}

function transactionsOf(stretches: Stretch[], kinds: string[]): number[] {
  const found = [...stretches.keys()].filter(
    (at) => kinds.includes(stretches[at].after) && stretches[at].steps >= LEAST_WORK,
  );
  assert.ok(found.length > 0, `The command had no transaction: ${JSON.stringify(stretches)}`);
  return found;
}

/** Points spread evenly, each at random in its own share, over the transactions and, if asked, the start before them. */
export function pointsInside(
  stretches: Stretch[],
  count: number,
  chance: Chance,
  { fromStart = false } = {},
): Point[] {
  const work = transactionsOf(stretches, fromStart ? ['START', 'BEGIN'] : ['BEGIN']);
  return Array.from({ length: count }, (_, share) => {
    const place = ((share + chance.fraction()) / count) * work.length;
    const stretch = work[Math.floor(place)];
    return { stretch, step: Math.floor((place % 1) * stretches[stretch].steps) };
  });
}

/** Points from the sending of the last COMMIT on, most of them soon after it, while its log is being written. */
export function pointsAtCommit(stretches: Stretch[], count: number, chance: Chance): Point[] {
  const stretch = Math.max(...transactionsOf(stretches, ['BEGIN'])) + 1;
  return Array.from({ length: count }, (_, share) => ({
    stretch,
    step: Math.floor(stretches[stretch].steps ** ((share + chance.fraction()) / count)) - 1,
  }));
}
