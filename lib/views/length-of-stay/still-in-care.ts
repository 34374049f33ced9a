import type { Figure, SurvivalStep } from '@/lib/analytics/answer';
import { valueLabel, type DimensionName } from '@/lib/analytics/dimensions';
import { runQuery } from '@/lib/analytics/run-query';
import { countOf, formatDays } from '@/lib/format/numbers';
import { listOf } from '@/lib/format/words';
import { FLAGS } from '../cell-flags';
import { fixedColor, paletteColor } from '../colors';
import { readChoice, type ViewContext } from '../context';
import { lacking } from '../coverage-words';
import { present } from '../present';
import { lackingGroups } from '../recorded';
import { describeQuery, scoped, SMALL_GROUP } from '../tabulate';
import type { Cell, Row, Series, View } from '../view';
import { counting } from './counting';

const MOST_CURVES = 5;

interface Curve {
  series: Series;
  figure: Figure;
  steps: SurvivalStep[];
}

/** Five digits are more than any reader sees, and a third of the bytes. */
function rounded(share: number): number {
  return Number(share.toPrecision(5));
}

/** A curve read at each of `days`, which are in order. Past the longest stay followed, it is unknown unless all have left. */
function cellsAt(steps: SurvivalStep[], days: number[]): Cell[] {
  let next = 0;
  return days.map((day) => {
    while (next < steps.length && steps[next].days < day) next++;
    const ahead = steps.at(next);
    const { remaining = 1, low = 1, high = 1 } = (ahead?.days === day ? ahead : steps[next - 1]) ?? {};
    if (!ahead)
      return remaining === 0 ? { value: 0, low: 0, high: 0 } : { value: null, unknown: 'nothing_to_count' };
    return { value: rounded(remaining), low: rounded(low), high: rounded(high), base: ahead.atRisk };
  });
}

/** A row for each day on which a curve steps or ends, which draws the curves exactly. */
function rowsOf(curves: Curve[], horizon: number): Row[] {
  const last = Math.min(horizon, Math.max(0, ...curves.map(({ steps }) => steps[steps.length - 1].days)));
  const stepDays = curves.flatMap(({ steps }) =>
    steps.filter(({ days }) => days < last).map(({ days }) => days),
  );
  const days = [...new Set([0, ...stepDays, last])].sort((a, b) => a - b);
  const columns = curves.map(({ steps }) => cellsAt(steps, days));
  return days.map((day, index) => ({
    label: formatDays(day),
    x: day,
    cells: columns.map((cells) => cells[index]),
  }));
}

function halfLeft(median: number): string {
  if (median === Infinity) return 'more than half are still in care';
  return median === 0 ? 'half leave on the day they come in' : `half leave within ${formatDays(median)}`;
}

function medianSentence(curves: Curve[]): string {
  const trusted = curves.filter(({ figure }) => figure.base >= SMALL_GROUP);
  if (trusted.length === 0)
    return `No group has ${SMALL_GROUP} stays, so these curves are too uncertain to quote.`;
  const medians = trusted.map(({ figure }) => figure.value ?? Infinity);
  const clause = (median: number): string => {
    const names = trusted.filter((_, index) => medians[index] === median).map(({ series }) => series.label);
    return `${listOf(names)}, where ${halfLeft(median)}`;
  };
  const [slowest, quickest] = [Math.max(...medians), Math.min(...medians)];
  if (slowest === quickest) {
    const names = listOf(trusted.map(({ series }) => series.label));
    return `${names}: ${halfLeft(slowest)}.`;
  }
  return `Slowest to leave: ${clause(slowest)}. Quickest: ${clause(quickest)}.`;
}

/** By the page's own switch, unless it is told the dimension. */
export function stillInCare(context: ViewContext, dimension?: DimensionName): View {
  const { params, snapshot } = context;
  const group = readChoice(params, 'curves_by', 'Group by', [
    ['animal_type', 'Type'],
    ['age_group', 'Age'],
    ['intake', 'Intake'],
  ]);
  const horizon = readChoice(params, 'curve_days', 'Days shown', [
    ['60', '60 days'],
    ['180', '180 days'],
    ['365', '1 year'],
  ]);
  const by = dimension ?? group.value;
  const { query: own, notes } = counting(context);
  const query = scoped(context, { sameDay: own.sameDay, measures: ['km_median_days'], by: [by] });
  const answer = runQuery(snapshot, query);
  const known = answer.filter(
    ({ figures }) => figures.km_median_days.curve && figures.km_median_days.base > 0,
  );
  const drawn = new Set(
    known
      .toSorted((a, b) => b.figures.km_median_days.base - a.figures.km_median_days.base)
      .slice(0, MOST_CURVES),
  );
  const curves = known
    .filter((each) => drawn.has(each))
    .map(({ keys, figures: { km_median_days: figure } }, position): Curve => {
      const value = keys[by] ?? null;
      const color = fixedColor(by, value) ?? paletteColor(position);
      const series: Series = {
        label: valueLabel(by, value) + (figure.base < SMALL_GROUP ? ` (${FLAGS.small})` : ''),
        format: 'rate',
        color,
        baseNoun: 'stays followed this long',
      };
      return { series, figure, steps: figure.curve?.() ?? [] };
    });
  const hidden = known.length - curves.length;
  const undrawn =
    hidden > 0 ? ` Not drawn: ${countOf(hidden, 'smaller group')}, which a filter will show.` : '';
  return present({
    id: 'still-in-care',
    question: 'What share of animals is still here after so many days?',
    ...describeQuery(context, query, answer),
    data: {
      heading: 'Time since intake',
      series: curves.map(({ series }) => series),
      rows: rowsOf(curves, Number(horizon.value)),
    },
    chart: { kind: 'lines', step: true },
    controls: dimension ? [horizon] : [group, horizon],
    explore: { view: 'curves', [horizon.param]: horizon.value },
    notes: [
      'Each curve is a Kaplan-Meier estimate, with a 95% confidence band by Greenwood’s formula on the log-log scale. It starts below 100% where animals leave on the day they come in.',
      ...notes,
    ],
    missing: lacking(snapshot, 'intakes', 'outcomes') ?? lackingGroups(snapshot, by),
    answer: () => `${medianSentence(curves)} Animals still here are counted.${undrawn}`,
  });
}
