import { dayRangeWords } from '@/lib/animals/day-range';
import { formatDay } from '@/lib/format/dates';
import { formatCount, UNKNOWN } from '@/lib/format/numbers';
import type { ViewContext } from '../context';
import { headline, type Headline } from '../headline';
import { chosenSpan } from '../periods';
import type { Census, LongStays } from './census';

function prefixed(words: string, figure: Headline): Headline {
  return figure.value === UNKNOWN ? figure : { ...figure, note: `${words} ${figure.note}` };
}

export function populationHeadlines(context: ViewContext, { day }: Census, long: LongStays): Headline[] {
  // The earlier period is counted at its end, which compares only with a count at the end of this one.
  const comparison = chosenSpan(context.scope, context.snapshot)?.to === day ? context.comparison : null;
  const note = `On ${formatDay(day)}`;
  const staying = long.list.count;
  return [
    { ...headline({ ...context, comparison }, 'in_care', { from: day, to: day }), note, partial: undefined },
    {
      label: `Here for ${dayRangeWords(long.range)}`,
      value: formatCount(staying),
      note,
      behind: staying > 0 ? long.search : undefined,
    },
    prefixed('Over', headline(context, 'avg_population')),
    prefixed('Outcomes as a share of', headline(context, 'population_balance')),
  ];
}
