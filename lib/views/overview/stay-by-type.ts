import { countOf } from '@/lib/format/numbers';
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

/** The two types that most stays are of, then the longest if it is another. */
function sentence(all: Row[], words: string): string {
  const rows = trusted(all);
  const [first, second] = rows.toSorted((a, b) => (b.cells[0].base ?? 0) - (a.cells[0].base ?? 0));
  const longest = leaders(rows);
  const few = all.filter(({ cells }) => cells[0].small);
  const stays = longest.reduce((sum, { cells }) => sum + (cells[0].base ?? 0), 0);
  return [
    longest.length === rows.length
      ? `${upperFirst(names(rows))} stay ${daysOf(first)} ${words}.`
      : `${upperFirst(names([first]))} stay ${daysOf(first)} ${words}, and ${names([second])} ${daysOf(second)}.`,
    !longest.includes(first) &&
      !longest.includes(second) &&
      `${upperFirst(names(longest))} stay longest: ${daysOf(longest[0])}, from ${countOf(stays, 'stay')}.`,
    first.cells[0].small
      ? `These stays are ${FLAGS.small}.`
      : few.length > 0 && `${upperFirst(names(few))} have too few stays to rank.`,
  ]
    .filter(Boolean)
    .join(' ');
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
