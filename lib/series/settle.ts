/** Makes a series of what was found in the files, what the admin chose and what is stored. */
import { calendarDate, parseIsoDay, type Day } from '@/lib/domain/time';
import { formatSpan } from '@/lib/format/dates';
import { countOf } from '@/lib/format/numbers';
import { listOf } from '@/lib/format/words';
import type { SeriesChoice } from './choices';
import { SERIES_LIMITS } from './limits';
import type { Draft, Point } from './read/draft';
import { likelyRule } from './read/naming';
import { periodOf, periodSpan, type Grain, type SeriesFacts } from './series';

export interface Settled {
  facts: SeriesFacts;
  /** One for each period, earliest first. */
  points: Point[];
  notes: string[];
  /** Each keeps it from being imported, and names its remedy. */
  faults: string[];
  /** What the admin must choose to mend one. */
  unsettled: ('grain' | 'unit')[];
}

type Remarks = Pick<Settled, 'notes' | 'faults' | 'unsettled'>;

/** Names that differ only in case, accents or punctuation are one series. */
export function seriesKey(name: string): string {
  const letters = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('%', ' percent ');
  // Letters of other scripts go by their numbers, so that such names stay apart.
  const ascii = letters.replace(/(?![a-z])\p{L}/gu, (letter) => `u${letter.codePointAt(0)?.toString(16)}`);
  return (ascii.match(/[a-z0-9]+/g) ?? ['series']).join('_');
}

/** What whole dates stand for. Statistics offices date a month or a year by one of its days. */
function grainOfDays(all: readonly Day[]): Grain | 'week' | 'quarter' | null {
  const days = [...new Set(all)];
  if (days.length < 2) return null;
  const dates = days.map(calendarDate);
  const share = (part: (date: (typeof dates)[number]) => number): boolean =>
    dates.every((date) => part(date) === part(dates[0]));
  if (share(({ day }) => day) || days.every((day) => calendarDate(day + 1).day === 1)) {
    if (share(({ month }) => month)) return 'year';
    return share(({ month }) => month % 3) ? 'quarter' : 'month';
  }
  return days.length > 3 && days.every((day) => (day - days[0]) % 7 === 0) ? 'week' : 'day';
}

function settleGrain(
  draft: Draft,
  chosen: Grain | undefined,
  stored: Grain | undefined,
  { faults, unsettled }: Remarks,
): Grain {
  const [written] = draft.grains;
  if (draft.grains.size > 1)
    faults.push(
      `The files give it by ${listOf([...draft.grains].map(String))}. Upload them one at a time, under different names.`,
    );
  if (written !== 'day' || draft.isEvents) return written;
  const likely = chosen ?? grainOfDays(draft.points.map(({ period }) => period)) ?? stored ?? 'day';
  if (likely !== 'week' && likely !== 'quarter') return likely;
  const grain = likely === 'week' ? 'day' : 'month';
  unsettled.push('grain');
  faults.push(
    `Its dates look like ${likely}s, and a series is by day, month or year. If each value is for that ${grain} alone, choose “by ${grain}”.`,
  );
  return grain;
}

/** Keeps one of equal repeats. Unequal ones are a fault: adding them up or picking one would be a guess. */
function withoutRepeats(points: Point[], grain: Grain, files: readonly string[], said: Remarks): Point[] {
  const kept = new Map<number, Point>();
  const clashes: [Point, Point][] = [];
  for (const point of points) {
    const first = kept.get(point.period);
    if (!first) kept.set(point.period, point);
    else if (first.value !== point.value) clashes.push([first, point]);
  }
  if (clashes.length > 0) {
    const [one, other] = clashes[0].map(({ value, file, line }) => `${value} (${files[file]}, line ${line})`);
    const more = clashes.length > 1 ? `, and ${countOf(clashes.length - 1, 'more value')} clash` : '';
    said.faults.push(
      `${formatSpan(periodSpan(grain, clashes[0][0].period))} has two values, ${one} and ${other}${more}. Keep one row for each ${grain}, or add a column “series” that tells them apart.`,
    );
  } else if (kept.size < points.length) {
    said.notes.push(`${countOf(points.length - kept.size, 'repeated value')} counted once.`);
  }
  return [...kept.values()].sort((a, b) => a.period - b.period);
}

/** 1 on each day of an event and 0 on the others, but only as far as the list is known to go. */
function eventDays({ points }: Draft, choice: SeriesChoice, faults: string[]): Point[] {
  const listed = new Map(points.toSorted((a, b) => a.value - b.value).map((point) => [point.period, point]));
  const days = Int32Array.from(listed.keys()).sort();
  let [from, to] = [days[0], days[days.length - 1]];
  const [first, last] = [parseIsoDay(choice.from ?? '') ?? from, parseIsoDay(choice.to ?? '') ?? to];
  const { firstYear, lastYear } = SERIES_LIMITS;
  if (
    first > from ||
    last < to ||
    calendarDate(first).year < firstYear ||
    calendarDate(last).year > lastYear
  ) {
    faults.push(
      `The days for which the list is complete must hold all its events, ${formatSpan({ from, to })}, and lie between ${firstYear} and ${lastYear}.`,
    );
  } else [from, to] = [first, last];
  return Array.from(
    { length: to - from + 1 },
    (_, at) => listed.get(from + at) ?? { period: from + at, value: 0, file: points[0].file, line: 0 },
  );
}

export function settle(
  draft: Draft,
  choice: SeriesChoice,
  stored: SeriesFacts | undefined,
  files: readonly string[],
): Settled {
  const said: Remarks = { notes: [...draft.notes], faults: [], unsettled: [] };
  const { faults } = said;
  const grain = settleGrain(draft, choice.grain, stored?.grain, said);
  const [written = ''] = draft.units;
  const unit = choice.unit ?? (stored?.unit || written);
  const name = choice.name ?? stored?.name ?? proposedName(draft);
  const rule = choice.rule ?? stored?.rule ?? (draft.isEvents ? 'sum' : likelyRule(name, unit, grain));

  if (draft.units.size > 1)
    faults.push(
      `Its values are in different units: ${listOf([...draft.units].slice(0, 4))}. Convert them to one.`,
    );
  if (stored && stored.grain !== grain)
    faults.push(
      `“${stored.name}” is stored by ${stored.grain}, and this is by ${grain}. Give it another name.`,
    );
  if (
    stored?.unit &&
    written &&
    choice.unit === undefined &&
    written.toLowerCase() !== stored.unit.toLowerCase()
  ) {
    said.unsettled.push('unit');
    faults.push(
      `“${stored.name}” is stored in ${stored.unit}, and the file says ${written}. Give it another name, or set the unit if they are the same.`,
    );
  }

  const dated = draft.points.map((point) => ({ ...point, period: periodOf(grain, point.period) }));
  const points = draft.isEvents
    ? eventDays(draft, choice, faults)
    : withoutRepeats(dated, grain, files, said);
  return { facts: { key: seriesKey(name), name, unit, grain, rule, synthetic: false }, points, ...said };
}

export function proposedName({ id }: Draft): string {
  return [...id].slice(0, SERIES_LIMITS.nameLength).join('').trim();
}
