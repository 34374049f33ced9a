/** Which groups are named, in what order, and which are counted together as the rest. */
import type { Answer, Group } from '@/lib/analytics/answer';
import { valueLabel, type DimensionName } from '@/lib/analytics/dimensions';
import type { MeasureName } from '@/lib/analytics/measures';
import { labelKey } from '@/lib/domain/vocabulary';
import type { Question } from './question';
import { isOrdered, sizeOf } from './traits';

export interface Rules extends Pick<Question, 'sort' | 'find' | 'apart'> {
  top: number;
  min: number;
}

export interface Choice {
  named: Group[];
  rest: Group[];
  /** How many of the rest would be named, were they not too small. */
  small: number;
}

/** `Beagle`, or of two dimensions, `Beagle (Dog)`. */
export function groupLabel(by: readonly DimensionName[], keys: Group['keys']): string {
  const [first, second] = by.map((name) => valueLabel(name, keys[name] ?? null));
  return second === undefined ? first : `${second} (${first})`;
}

interface Candidate {
  group: Group;
  place: number;
  size: number;
  value: number | null;
}

function largestFirst(a: Candidate, b: Candidate): number {
  return b.size - a.size;
}

/** Unknown values go last either way. */
function byValue(sign: number): (a: Candidate, b: Candidate) => number {
  return (a, b) =>
    Number(a.value === null) - Number(b.value === null) ||
    sign * ((a.value ?? 0) - (b.value ?? 0)) ||
    largestFirst(a, b);
}

/** The top is of the highest or the lowest where the reader sorts so, and otherwise of the largest groups. */
export function chooseGroups(
  answer: Answer,
  by: readonly DimensionName[],
  measure: MeasureName,
  { sort, top, min, find, apart }: Rules,
  shownValue: (group: Group) => number | null,
): Choice {
  const label = ({ keys }: Group): string => groupLabel(by, keys);
  const found = answer
    .filter((group) => !apart || labelKey(label(group)) === labelKey(apart))
    .filter((group) => !find || label(group).toLowerCase().includes(find.toLowerCase()))
    .map((group, place) => ({
      group,
      place,
      size: sizeOf(measure, group.figures[measure]),
      value: shownValue(group),
    }));
  const large = found.filter(({ size }) => min === 1 || size >= min);
  large.sort(sort === 'highest' ? byValue(-1) : sort === 'lowest' ? byValue(1) : largestFirst);
  // One group left over would take the row that could name it.
  const chosen = large.slice(0, answer.length === top + 1 ? top + 1 : top);
  const ordered = by.length === 1 && isOrdered(by[0]);
  if (ordered && (sort === 'usual' || sort === 'name')) chosen.sort((a, b) => a.place - b.place);
  else if (sort === 'name') chosen.sort((a, b) => label(a.group).localeCompare(label(b.group), 'en'));
  const named = new Set(chosen.map(({ group }) => group));
  return {
    named: [...named],
    rest: answer.filter((group) => !named.has(group)),
    small: found.length - large.length,
  };
}
