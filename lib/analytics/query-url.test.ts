import { expect, test } from 'vitest';
import { toDay } from '@/lib/domain/time';
import { parseQuery, queryParams } from './query-url';

const parse = (text) => parseQuery(new URLSearchParams(text));

test('a query survives the trip to a URL and back', () => {
  const query = parse(
    'measure=intakes,avg_days&by=year,animal_type&from=2016-01-01&animal_type=dog&animal_type=Cat&breed=A%2CB&breed=(blank)&weekday=1&cohort=intake',
  );
  expect(query).toEqual({
    measures: ['intakes', 'avg_days'],
    by: ['year', 'animal_type'],
    from: toDay(2016, 1, 1),
    filters: { animal_type: ['Dog', 'Cat'], breed: ['A,B', null], weekday: [1] },
    cohort: 'intake',
  });
  expect(parseQuery(queryParams(query))).toEqual(query);
});

test.each([
  ['', /Say what to count.*intakes/],
  ['measure=puppies', /"puppies" is not a known measure.*live_release_rate/],
  ['measure=intakes&by=constructor', /not a known dimension.*animal_type/],
  ['measure=intakes&species=Dog', /"species" is not a known parameter.*animal_type/],
  ['measure=intakes&animal_type=Hamster', /Dog, Cat, Bird, Livestock, Other/],
  ['measure=intakes&from=2021-02-30', /not a date/],
  ['measure=intakes&from=2021-02-03&to=2021-02-02', /after its end/],
  ['measure=intakes&to=2021-02-03&to=2021-02-04', /given twice/],
  ['measure=intakes&week=2024-06-04', /a Monday/],
  ['measure=intakes&breed=', /breed=\(blank\)/],
])('%s is refused', (text, message) => expect(() => parse(text)).toThrow(message));
