import { byName, keepRows } from '@/lib/domain/columns';
import type { Answer, Figure, Group } from './answer';
import { calendarOf } from './axes';
import { DIMENSION_NAMES, DIMENSIONS } from './dimensions';
import { positionIn } from './grouping';
import { MEASURES, type Measure, type MeasureName } from './measures';
import type { Query } from './query';
import { Scan } from './scan';
import type { Snapshot } from './snapshot';
import { TALLIES } from './tallies';
import type { Reading, Tallies, TallyName } from './tallies/tally';

type Readings = Record<TallyName, Reading<unknown>>;

function figureOf(measure: Measure, readings: Readings, counts: Tallies, picksOutcome: boolean): Figure {
  const { value, base, curve } = measure.compute(counts);
  const { partial, unknown } = readings[measure.needs[0]];
  if (picksOutcome && measure.format === 'rate') return { value: null, unknown: 'by_outcome', base, partial };
  if (unknown) return { value: null, unknown, base, partial };
  if (typeof value === 'string') return { value: null, unknown: value, base, partial, curve };
  return curve ? { value, base, partial, curve } : { value, base, partial };
}

/** Gives every period of the data a group, for each combination of the other dimensions that was met. */
function fillPeriods({ snapshot, grouping, periods }: Scan): void {
  if (!snapshot.span) return;
  const origin = calendarOf(snapshot).from;
  const days = periods.ofDay.subarray(snapshot.span.from - origin, snapshot.span.to - origin + 1);
  const all = new Set([...days, ...grouping.keys.map((key) => periods.ofKey(key))]);
  all.delete(-1);
  const onlyPeriods = grouping.levels.every(({ name }) => DIMENSIONS[name].calendar);
  const others = new Set(onlyPeriods ? [0] : grouping.keys.map((key) => key - periods.ofKey(key)));
  for (const other of others) for (const period of all) grouping.numberOf(other + period);
}

/** The one function behind every page, export, command and API answer. */
export function runQuery<M extends MeasureName>(snapshot: Snapshot, query: Query<M>): Answer<M> {
  const scan = new Scan(snapshot, query);
  const { grouping } = scan;
  if (grouping.levels.length === 0) grouping.numberOf(0);
  const needs = [...new Set(query.measures.flatMap((name) => MEASURES[name].needs))];
  const readers = needs.map((name) => TALLIES[name].run(scan));
  if (query.fill) fillPeriods(scan);
  const picksOutcome = DIMENSION_NAMES.some((name) => DIMENSIONS[name].picksOutcome && scan.uses(name));

  return [...Int32Array.from(grouping.keys).sort()].map((key): Group<M> => {
    const group = grouping.numberOf(key);
    const [readings, counts] = [{} as Readings, {} as Record<TallyName, unknown>];
    needs.forEach((name, at) => (counts[name] = (readings[name] = readers[at](group)).counts));
    const keys: Group['keys'] = {};
    for (const level of grouping.levels) keys[level.name] = level.values[positionIn(level, key)];
    return {
      keys,
      figures: byName(query.measures, (name) =>
        figureOf(MEASURES[name], readings, counts as Tallies, picksOutcome),
      ),
    };
  });
}

/**
 * The rows of `snapshot.stays` that the query's first measure draws on, whatever it is grouped by.
 * For a count of stays or records, there are as many as the count.
 */
export function staysBehind(snapshot: Snapshot, query: Query): Int32Array {
  const { needs, outcomes } = MEASURES[query.measures[0]];
  const rows = TALLIES[needs[0]].behind(new Scan(snapshot, { ...query, by: [] }));
  if (!outcomes) return rows;
  const { codes, values } = snapshot.stays.texts.outcome;
  const counted = values.map((category) => outcomes.some((each) => each === category));
  return keepRows(rows, (row) => counted[codes[row]]);
}
