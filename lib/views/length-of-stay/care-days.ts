import { DIMENSIONS, STAY_LENGTH_BANDS } from '@/lib/analytics/dimensions';
import { runQuery } from '@/lib/analytics/run-query';
import { countOf, formatRate } from '@/lib/format/numbers';
import { listOf } from '@/lib/format/words';
import { seriesTotals } from '../commonest';
import { readChoice, type ViewContext } from '../context';
import { lacking } from '../coverage-words';
import { present } from '../present';
import { leaders } from '../ranking';
import { lackingGroups } from '../recorded';
import { cellOf, describeQuery, rowOf, scoped, seriesOf } from '../tabulate';
import type { Cell, Data, View } from '../view';
import { LONG_STAY } from './counting';

const [CARE_DAYS, INTAKES] = [0, 1];

function shareOf(cell: Cell, total: number): Cell {
  if (cell.value === null) return cell;
  return total === 0 ? { value: null, unknown: 'nothing_to_count' } : { ...cell, value: cell.value / total };
}

/** The two shares are drawn, and the counts behind them follow in the table. */
function asShares(counts: Data): Data {
  const totals = seriesTotals(counts);
  return {
    heading: counts.heading,
    series: [
      { label: 'Share of care days', format: 'rate', color: 'orange' },
      { label: 'Share of intakes', format: 'rate', color: counts.series[INTAKES].color },
      ...counts.series.map((series) => ({ ...series, tableOnly: true as const })),
    ],
    rows: counts.rows.map((row) => ({
      ...row,
      cells: [...row.cells.map((cell, index) => shareOf(cell, totals[index].count)), ...row.cells],
    })),
  };
}

function careSentence({ rows }: Data, careDays: number): string {
  const top = leaders(rows, CARE_DAYS);
  const [days, intakes] = top[0].cells.map(({ value }) => value);
  const names = listOf(top.map(({ label }) => `“${label}”`));
  const share = `${formatRate(days ?? 0)} of ${countOf(careDays, 'care day')}`;
  if (top.length > 1) return `The groups ${names} use the most, each ${share}.`;
  return `The group ${names} uses the most: ${share}${intakes ? `, with ${formatRate(intakes)} of intakes` : ''}.`;
}

const LONG_BANDS = new Set<string>(
  STAY_LENGTH_BANDS.filter(({ mostDays }) => mostDays > LONG_STAY).map(({ name }) => name),
);

/** The bands are of unequal width, so which one is largest says less than what the long ones add up to. */
function longStaySentence({ rows }: Data): string {
  const long = rows.filter(({ label }) => LONG_BANDS.has(label));
  const [days, intakes] = [CARE_DAYS, INTAKES].map((index) =>
    long.reduce((sum, { cells }) => sum + (cells[index].value ?? 0), 0),
  );
  if (long.length < 2 || long.length === rows.length) return '';
  const ofIntakes = intakes > 0 ? `, with ${formatRate(intakes)} of intakes` : '';
  return ` Completed stays of over ${LONG_STAY} days together use ${formatRate(days)}${ofIntakes}.`;
}

export function careDays(context: ViewContext): View {
  const { snapshot } = context;
  const group = readChoice(context.params, 'care_by', 'Group by', [
    ['stay_length', 'Length of stay'],
    ['animal_type', 'Type'],
    ['age_group', 'Age'],
    ['intake', 'Intake'],
  ]);
  const query = scoped(context, { measures: ['care_days', 'intakes'], by: [group.value] });
  const answer = runQuery(snapshot, query);
  const counts: Data = {
    heading: DIMENSIONS[group.value].label,
    series: query.measures.map(seriesOf),
    rows: answer.map(({ keys, figures }) =>
      rowOf(
        context,
        group.value,
        keys[group.value] ?? null,
        query.measures.map((measure) => cellOf(measure, figures[measure])),
      ),
    ),
  };
  const data = asShares(counts);
  const total = seriesTotals(counts)[CARE_DAYS].count;
  // Every group has the same days behind it, which saves a second census.
  const described = describeQuery(context, { ...query, measures: ['intakes'] }, answer);
  const days = countOf(answer.at(0)?.figures.care_days.base ?? 0, 'day');
  const none = total === 0 && data.rows.length > 0;
  return present({
    id: 'care-days',
    question: 'Which animals use the care days?',
    ...described,
    basis: { ...described.basis, care_days: days },
    data,
    chart: { kind: 'bars', horizontal: true },
    controls: [group],
    explore: { measure: query.measures.join(',') },
    notes: [
      'A care day is one animal in care at the close of one day of the period, whenever it came in. The switches at the top of the page do not change this chart.',
      ...(group.value === 'stay_length'
        ? ['“Not a complete stay” holds animals still in care, and stays that lack a record.']
        : []),
    ],
    missing:
      lacking(snapshot, 'intakes', 'outcomes') ??
      lackingGroups(snapshot, group.value) ??
      (none
        ? 'None of these animals was in care overnight on a day with both intakes and outcomes on file.'
        : null),
    answer: () => careSentence(data, total) + longStaySentence(data),
  });
}
