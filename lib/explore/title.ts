import { DIMENSIONS, type DimensionName } from '@/lib/analytics/dimensions';
import { listOf, lowerFirst, upperFirst } from '@/lib/format/words';
import { FIRST_QUESTIONS } from './first-questions';
import { chartParams } from './question';

function essence(params: URLSearchParams): string {
  const asked = [...chartParams(params)].filter(
    ([name]) => !['from', 'to', 'view', 'compare'].includes(name),
  );
  return asked.sort().join('&');
}

const FIRST_TITLES = new Map(
  FIRST_QUESTIONS.map(({ search, question }) => [essence(new URLSearchParams(search)), question]),
);

/** `Intakes and outcomes by year`. A first question keeps its words until the reader changes what it asks. */
export function titleOf(
  params: URLSearchParams,
  measures: string[],
  by: readonly DimensionName[],
  ending = '',
): string {
  const splits = by.length ? ` by ${listOf(by.map((name) => lowerFirst(DIMENSIONS[name].label)))}` : '';
  return (
    FIRST_TITLES.get(essence(params)) ?? upperFirst(`${listOf(measures.map(lowerFirst))}${splits}${ending}`)
  );
}
