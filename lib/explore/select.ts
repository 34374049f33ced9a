/** Runs a plan's queries: one to rank each dimension's groups, and one with the rest counted together. */
import type { Answer, Figure, Group } from '@/lib/analytics/answer';
import { DIMENSIONS, type DimensionName } from '@/lib/analytics/dimensions';
import { MEASURES } from '@/lib/analytics/measures';
import { OTHERS, type Query, type Value } from '@/lib/analytics/query';
import { runQuery } from '@/lib/analytics/run-query';
import { byName } from '@/lib/domain/columns';
import type { ViewContext } from '@/lib/views/context';
import { scoped } from '@/lib/views/tabulate';
import { chooseGroups, type Choice, type Rules } from './choose-groups';
import type { Plan } from './plan';
import { divided, seriesValues } from './series-values';
import { addsUp, isOrdered } from './traits';

export interface Selection {
  query: Query;
  /** In the order of the rows. */
  answer: Answer;
  rows?: Choice;
  columns?: Choice;
}

function choose({ snapshot }: ViewContext, { series }: Plan, query: Query, rules: Rules): Choice {
  const [measure] = query.measures;
  const divisor = series?.use === 'per' && seriesValues(snapshot, series.of, query, measure);
  return chooseGroups(runQuery(snapshot, query), query.by ?? [], measure, rules, ({ keys, figures }) =>
    divisor ? divided(figures[measure].value, divisor(keys), 1) : figures[measure].value,
  );
}

function valuesOf({ named }: Choice, dimension: DimensionName): Value[] {
  return named.map(({ keys }) => keys[dimension] ?? null);
}

/** No query can keep pairs apart, so the rest have a figure only where it is the sum of theirs. */
function restOfPairs({ measures, by }: Plan, rest: Group[]): Group[] {
  if (rest.length === 0 || !measures.every((measure) => by.every((name) => addsUp(measure, name)))) return [];
  const figures = byName(measures, (measure): Figure => {
    const known = rest.map((group) => group.figures[measure]).filter(({ value }) => value !== null);
    if (known.length === 0) return rest[0].figures[measure];
    const value = known.reduce((sum, figure) => sum + (figure.value ?? 0), 0);
    return { value, base: value, partial: known.some(({ partial }) => partial) };
  });
  return [{ keys: byName(by, () => OTHERS), figures }];
}

function selectPairs(context: ViewContext, plan: Plan, query: Query): Selection {
  const rows = choose(context, plan, query, plan.rows);
  // Each pair has a series value of its own, and a sum over pairs has none.
  const rest = plan.series?.use === 'per' ? [] : restOfPairs(plan, rows.rest);
  return { query, answer: [...rows.named, ...rest], rows };
}

/** An hour in which nothing happened keeps its place on the clock. */
function withEveryHour({ measures }: Query, answer: Answer): Answer {
  const met = new Set(answer.map(({ keys }) => keys.hour));
  const timed = answer.find(({ keys }) => typeof keys.hour === 'number');
  if (!timed) return answer;
  const figures = byName(measures, (measure): Figure =>
    MEASURES[measure].format === 'count'
      ? { value: 0, base: 0, partial: timed.figures[measure].partial }
      : { value: null, unknown: 'nothing_to_count', base: 0, partial: false },
  );
  const quiet = [...Array(24).keys()].filter((hour) => !met.has(hour));
  return [...answer, ...quiet.map((hour) => ({ keys: { ...timed.keys, hour }, figures }))];
}

function inOrder(answer: Answer, dimension: DimensionName, order: readonly Value[]): Answer {
  const places = new Map(order.map((value, place) => [value, place]));
  const placeOf = ({ keys }: Group): number => places.get(keys[dimension] ?? null) ?? order.length;
  return answer.toSorted((a, b) => placeOf(a) - placeOf(b));
}

export function select(context: ViewContext, plan: Plan): Selection {
  const { measures, by, cohort, sameDay, timeline } = plan;
  const whole = scoped(context, { measures, by, cohort, sameDay });
  if (plan.pairs) return selectPairs(context, plan, whole);
  const [down, across] = [by.at(0), by.at(1)];
  const rows = down && !timeline ? choose(context, plan, { ...whole, by: [down] }, plan.rows) : undefined;
  const columnRules: Rules = { sort: 'usual', find: '', apart: '', top: plan.columns, min: plan.rows.min };
  const folds = across && (plan.columns < Infinity || (plan.rows.min > 1 && !isOrdered(across)));
  const columns = folds ? choose(context, plan, { ...whole, by: [across] }, columnRules) : undefined;
  const keep: Query['keep'] = {};
  if (down && rows?.rest.length) keep[down] = valuesOf(rows, down);
  if (across && columns?.rest.length) keep[across] = valuesOf(columns, across);
  const query: Query = { ...whole, keep, fill: by.length === 2 || timeline };
  if (rows && !across && rows.rest.length === 0) return { query, answer: rows.named, rows };

  let answer = runQuery(context.snapshot, query);
  // Animals in care are counted on one day, which a mixture of periods doesn't have.
  if (measures.includes('in_care'))
    answer = answer.filter(({ keys }) => !by.some((name) => DIMENSIONS[name].time && keys[name] === OTHERS));
  if (by.includes('hour') && !keep.hour) answer = withEveryHour(query, answer);
  if (down && rows) {
    const named = new Set<Value | undefined>([...valuesOf(rows, down), OTHERS]);
    // Filling brings back periods in which nothing happened, which a ranking did not choose.
    answer = inOrder(
      answer.filter(({ keys }) => named.has(keys[down])),
      down,
      valuesOf(rows, down),
    );
  } else if (down === 'hour') answer = inOrder(answer, down, [...Array(24).keys()]);
  return { query, answer, rows, columns };
}
