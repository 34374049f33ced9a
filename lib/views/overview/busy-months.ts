import { formatValue } from '@/lib/format/numbers';
import { listOf } from '@/lib/format/words';
import { readChoice, type ViewContext } from '../context';
import { present } from '../present';
import { leaders } from '../ranking';
import { tabulate } from '../tabulate';
import type { Row, Series, View } from '../view';

const MARKED = 3;

/** Three of each, and those that tie with the third. With under six months, fewer, so that none is both. */
function extremes(rows: Row[]): { busiest: Row[]; slowest: Row[] } {
  const count = Math.min(MARKED, Math.floor(rows.filter(({ cells }) => cells[0].value !== null).length / 2));
  if (count === 0) return { busiest: [], slowest: [] };
  const [high, low] = [leaders(rows, 0, 'highest', count), leaders(rows, 0, 'lowest', count)];
  return {
    busiest: high.filter((row) => !low.includes(row)),
    slowest: low.filter((row) => !high.includes(row)),
  };
}

function sentence(
  rows: Row[],
  { busiest, slowest }: ReturnType<typeof extremes>,
  { format }: Series,
): string {
  const intakes = ({ cells }: Row): string => formatValue(cells[0].value, format);
  const unit = format === 'count' ? 'intakes in all' : 'intakes in an average month';
  const known = rows.filter(({ cells }) => cells[0].value !== null);
  if (known.length === 1)
    return `Only ${known[0].label} can be counted, with ${intakes(known[0])} ${unit}. Choose a longer period to rank months.`;
  if (!busiest.length && !slowest.length)
    return `No month stands out: each has ${intakes(known[0])} ${unit}.`;
  const list = (name: string, months: Row[]): string[] =>
    months.length
      ? [
          `the ${name} ${months.length > 1 ? 'are' : 'is'} ${listOf(months.map((row) => `${row.label} (${intakes(row)})`))}`,
        ]
      : [];
  return `By ${unit}, ${[...list('busiest', busiest), ...list('slowest', slowest)].join('; ')}.`;
}

export function busyMonths(context: ViewContext): View {
  const ranking = readChoice(context.params, 'months', 'Rank months by', [
    ['mean', 'Average month'],
    ['total', 'Totals'],
  ]);
  const byMean = ranking.value === 'mean';
  const table = tabulate(context, {
    measures: [byMean ? 'avg_monthly_intakes' : 'intakes'],
    by: ['month_of_year'],
    fill: true,
  });
  const { rows, series } = table.data;
  // A partial month's total is not ranked against whole ones.
  const whole = rows.filter(({ cells: [{ value, partial }] }) => value !== null && !partial);
  const comparable = byMean || whole.length === 0 ? rows : whole;
  const ranked = extremes(comparable);
  const marked = rows.map((row): Row => {
    // The mean is of whole months alone, so nothing in it is partial.
    const cells = byMean ? row.cells.map((cell) => ({ ...cell, partial: undefined })) : row.cells;
    if (ranked.busiest.includes(row)) return { ...row, cells, mark: 'Busiest', color: 'indigo' };
    if (ranked.slowest.includes(row)) return { ...row, cells, mark: 'Slowest', color: 'rose' };
    return { ...row, cells, color: 'stone' };
  });
  return present({
    id: 'busy-months',
    question: 'Which are the 3 busiest and the 3 slowest months?',
    ...table,
    data: { ...table.data, rows: marked },
    chart: { kind: 'bars' },
    controls: [ranking],
    notes: byMean
      ? []
      : ['Totals favor the months that the data holds more often. The average month does not.'],
    answer: () => sentence(comparable, ranked, series[0]),
  });
}
