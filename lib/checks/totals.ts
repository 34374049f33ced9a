import { NONE } from '@/lib/domain/columns';
import type { Stays } from '@/lib/domain/stays';
import { dayOf } from '@/lib/domain/time';
import { formatCount } from '@/lib/format/numbers';
import type { StayGroup } from './evidence';

/** Named sums, which must be the same wherever the stays are held. */
export type Totals = Map<string, number>;

const COUNTED_BY = ['status', 'age_group', 'intake', 'outcome'] as const;

function add(totals: Totals, name: string, amount: number): void {
  if (amount !== 0) totals.set(name, (totals.get(name) ?? 0) + amount);
}

function staysWith(column: string, value: string | null): string {
  return `Stays with ${value ? `${column} “${value}”` : `no ${column}`}`;
}

/** Of the animals from `firstKey` on. */
export function totalsOfStays({ length, numbers, texts }: Stays, firstKey = 0): Totals {
  const { animalKey, intakeAt, outcomeAt } = numbers;
  const codes = COUNTED_BY.map((name) => texts[name].codes);
  const counts = COUNTED_BY.map((name) => new Int32Array(texts[name].values.length));
  let nights = 0;
  for (let row = 0; row < length; row++) {
    if (animalKey[row] < firstKey) continue;
    for (let at = 0; at < codes.length; at++) counts[at][codes[at][row]]++;
    if (intakeAt[row] !== NONE && outcomeAt[row] !== NONE)
      nights += dayOf(outcomeAt[row]) - dayOf(intakeAt[row]);
  }
  const totals: Totals = new Map();
  add(totals, 'Nights', nights);
  COUNTED_BY.forEach((name, at) =>
    texts[name].values.forEach((value, code) => add(totals, staysWith(name, value), counts[at][code])),
  );
  return totals;
}

export function totalsOfGroups(groups: readonly StayGroup[]): Totals {
  const totals: Totals = new Map();
  for (const group of groups) {
    add(totals, 'Nights', group.nights);
    for (const name of COUNTED_BY) add(totals, staysWith(name, group[name]), group.stays);
  }
  return totals;
}

/** A sentence if the two counts, each with where it was taken, differ. */
export function mismatch(name: string, ...sides: [count: number, where: string][]): string[] {
  if (sides[0][0] === sides[1][0]) return [];
  return [`${name}: ${sides.map(([count, where]) => `${formatCount(count)} ${where}`).join(', but ')}.`];
}

export function mismatches([a, inA]: [Totals, string], [b, inB]: [Totals, string]): string[] {
  return [...new Set([...a.keys(), ...b.keys()])].flatMap((name) =>
    mismatch(name, [a.get(name) ?? 0, inA], [b.get(name) ?? 0, inB]),
  );
}
