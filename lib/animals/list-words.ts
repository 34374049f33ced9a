import { isOfCompletedStays, MEASURES } from '@/lib/analytics/measures';
import { formatDay } from '@/lib/format/dates';
import { countOf } from '@/lib/format/numbers';
import { scopeWords } from '@/lib/views/scope-words';
import { dayRangeWords } from './day-range';
import type { StayList } from './stay-list';

/** `412 adoptions`, `36 animals in care on May 5, 2025` */
export function listTitle({ request, count: stays, day }: StayList): string {
  const { baseNoun } = MEASURES[request.query.measures[0]];
  const count = countOf(stays, baseNoun.slice(0, -1));
  return [
    count,
    day !== null && 'in care',
    request.days && `${day === null ? 'lasting' : 'for'} ${dayRangeWords(request.days)}`,
    day !== null && `on ${formatDay(day)}`,
    request.search && `matching “${request.search}”`,
  ]
    .filter(Boolean)
    .join(' ');
}

export interface Narrowing {
  label: string;
  /** The parameter that asks for it. */
  param: string;
}

/** What narrows the list, apart from the search and the filter bar. */
export function narrowings({ request: { query, days } }: StayList): Narrowing[] {
  const [tally] = MEASURES[query.measures[0]].needs;
  const ofCompleted = isOfCompletedStays(query.measures[0]);
  return [
    days && { label: `In care for ${dayRangeWords(days)}`, param: 'days' },
    ofCompleted && query.cohort === 'intake' && { label: 'Dated by intake', param: 'cohort' },
    (ofCompleted || tally === 'survival') &&
      query.sameDay === 'exclude' && { label: 'Without same-day stays', param: 'same_day' },
  ].flatMap((narrowing) => narrowing || []);
}

/** The period and the filters. A list of animals in care is of one day, whatever the period. */
export function listScope({ snapshot, request: { query }, day }: StayList): string {
  return scopeWords(day === null ? query : { ...query, from: day, to: day }, snapshot);
}
