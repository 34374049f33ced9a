import { listOf, upperFirst } from '@/lib/format/words';
import { FLAGS } from '../cell-flags';
import { readChoice, type ViewContext } from '../context';
import { typePlural } from '../headline';
import { present } from '../present';
import { leaders, sortRows } from '../ranking';
import { tabulate } from '../tabulate';
import type { Row, View } from '../view';
import { withEarlier } from '../with-earlier';
import { daysOf, statistic, trusted } from './length-of-stay';

function names(rows: Row[]): string {
  return listOf(rows.map(({ label }) => typePlural(label)));
}

function sentence(all: Row[], words: string): string {
  const rows = trusted(all);
  const [longest, shortest] = [leaders(rows), leaders(rows, 0, 'lowest')];
  const ranking =
    longest.length === rows.length
      ? `${upperFirst(names(rows))} stay ${daysOf(rows[0])} ${words}.`
      : `${upperFirst(names(longest))} stay longest, ${daysOf(longest[0])} ${words}, and ${names(shortest)} shortest, ${daysOf(shortest[0])}.`;
  if (rows[0].cells[0].small) return `${ranking} These stays are ${FLAGS.small}.`;
  const few = all.filter(({ cells }) => cells[0].small);
  return few.length ? `${ranking} ${upperFirst(names(few))} have too few stays to rank.` : ranking;
}

export function stayByType(context: ViewContext): View {
  const { measure, words, control } = statistic(context);
  const shape = readChoice(context.params, 'type_chart', 'Kind of chart', [
    ['pie', 'Pie'],
    ['bars', 'Bars'],
  ]);
  const query = { measures: [measure], by: ['animal_type'] } as const;
  const table = tabulate(context, query);
  const data = withEarlier(context, query, { ...table.data, rows: sortRows(table.data.rows) });
  // Slices of nothing but same-day stays have no size.
  const pie = shape.value === 'pie' && data.rows.some(({ cells }) => cells[0].value);
  return present({
    id: 'stay-by-type',
    question: 'How many days does an animal stay, by type?',
    ...table,
    data,
    chart: pie ? { kind: 'pie' } : { kind: 'bars', horizontal: true },
    controls: [control, shape],
    notes: pie ? ['Each slice is sized by its type’s days. The slices are not shares of one total.'] : [],
    answer: () => sentence(data.rows, words),
  });
}
