import { formatDays } from '@/lib/format/numbers';
import { upperFirst } from '@/lib/format/words';
import { FLAGS } from '../cell-flags';
import type { ViewContext } from '../context';
import { typePlural } from '../headline';
import { present } from '../present';
import { trimUnknown } from '../ranking';
import { tabulate } from '../tabulate';
import type { Data, View } from '../view';
import { statistic } from './length-of-stay';

/** The first and last whole years of the types with the most stays. A partial year is compared with nothing. */
function sentence({ series, rows }: Data, words: string): string {
  const types = series.map(({ label }, index) => {
    const known = rows.flatMap(({ label: year, cells: { [index]: cell } }) =>
      cell.value === null ? [] : [{ ...cell, year, days: formatDays(cell.value) }],
    );
    const stays = known.reduce((sum, { base = 0 }) => sum + base, 0);
    return {
      name: typePlural(label),
      known,
      stays,
      whole: known.filter(({ partial, small }) => !partial && !small),
    };
  });
  const commonest = types.filter(({ stays }) => stays > 0).sort((a, b) => b.stays - a.stays);
  const sentences = commonest.slice(0, 2).map(({ name, known, whole }) => {
    const last = whole.at(-1) ?? known[known.length - 1];
    const year = last.partial ? `part of ${last.year}` : last.year;
    const before = whole.length > 1 ? `, against ${whole[0].days} in ${whole[0].year}` : '';
    return `${upperFirst(name)} taken in during ${year} stayed ${last.days} ${words}${before}${last.small ? ` (${FLAGS.small})` : ''}.`;
  });
  // Without a whole year to quote, the figures are of recent animals, whose longest stays are not over.
  return [...sentences, ...(commonest[0].whole.length ? [] : ['Animals still here are not counted.'])].join(
    ' ',
  );
}

export function stayByYear(context: ViewContext): View {
  const { measure, words, control } = statistic(context);
  const table = tabulate(context, {
    measures: [measure],
    by: ['year', 'animal_type'],
    cohort: 'intake',
    fill: true,
  });
  const data = trimUnknown(table.data);
  return present({
    id: 'stay-by-year',
    question: 'How many days does an animal stay, by year of intake and type?',
    ...table,
    data,
    chart: { kind: 'bars' },
    controls: [control],
    notes: ['The latest year looks shorter than it will end up, as its longest stays are not over yet.'],
    answer: () => sentence(data, words),
  });
}
