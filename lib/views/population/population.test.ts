import { describe, expect, test } from 'vitest';
import { readListRequest } from '@/lib/animals/list-request';
import { listStays } from '@/lib/animals/stay-list';
import { animalsHref } from '../links';
import { contextOf, day, type TestStay } from '../testing';
import type { View } from '../view';
import { censusOf, censusWarning, longStays } from './census';
import { populationHeadlines } from './headlines';
import { hereNow } from './here-now';
import { inAgainstOut } from './in-against-out';
import { inCareOverTime } from './in-care-over-time';
import { timeSoFar } from './time-so-far';

// Both kinds of record run from 1 January to 10 February 2024: 41 days.
const STAYS: TestStay[] = [
  { in: '2024-01-01', out: '2024-01-01' },
  { in: '2024-01-01' }, // 40 nights so far
  { in: '2024-01-11', animal_type: 'Cat' }, // 30
  { in: '2024-01-12', animal_type: 'Cat' }, // 29
  { in: '2024-01-15', out: '2024-01-17', times: 2 },
  { out: '2024-01-05' }, // here since before the files
  { in: '2024-01-20', status: 'outcome_missing' }, // never counts
  { in: '2024-02-08', out: '2024-02-10' },
  { in: '2024-02-10', animal_type: 'Cat' }, // 0
];

function open(search = '', stays = STAYS) {
  const context = contextOf(stays, search);
  return { context, census: censusOf(context)! };
}
const column = ({ data }: View) => data.rows.map(({ cells }) => cells[0].value);

test('animals in care, day by day', () => {
  const { context, census } = open('to=2024-01-18');
  const view = inCareOverTime(context, census);
  expect(column(view)).toEqual([2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 2, 3, 3, 3, 5, 5, 3, 3]);
  expect(view.answer).toBe(
    '3 animals were in care on Jan 18, 2024. The highest point shown is 5, on Jan 16, 2024.',
  );
  expect(inCareOverTime(open('to=2024-01-18&split=type').context, census).answer).toBe(view.answer);
});

test('a long period is drawn by week, up to the last day that can be counted', () => {
  const years = [...STAYS, { in: '2022-01-03', out: '2022-01-03' }];
  const { context, census } = open('to=2024-12-31', years);
  expect(inCareOverTime(context, census).data.rows.at(-1)).toMatchObject({
    label: 'Week of Feb 5, 2024',
    cells: [{ value: 4 }],
  });
  expect(inCareOverTime(open('zoom=year', years).context, census).data.rows).toHaveLength(365);
});

test('in against out', () => {
  expect(inAgainstOut(open().context).answer).toMatch(
    /9 animals came in and 5 went out: 4 more in than out\.$/,
  );
});

test('who is here, and for how long', () => {
  const { census } = open();
  expect(hereNow(census).answer).toBe(
    'Of 4 animals in care on Feb 10, 2024, the largest group is Cat, with 3 (75.0%).',
  );
  expect(hereNow(open('here=sex').census).missing).toBe(true);
  expect(column(timeSoFar(census))).toEqual([1, 0, 0, 0, 2, 1, 0, 0, 0, 0]);
  expect(timeSoFar(census).answer).toBe(
    'On Feb 10, 2024, the median time in care so far was 29.5 days, and the longest 40 days.',
  );
});

test('an animal with no intake has a row of its own, and no days', () => {
  const view = timeSoFar(open('to=2024-01-03').census);
  expect(column(view)).toEqual([0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
  expect(view.answer).toMatch(/was 2 days.* leaves out 1 animal with no intake/);
});

test('the long-stay list starts at the threshold itself', () => {
  const days = (search: string) => {
    const { list } = longStays(open(search).census);
    return Array.from(list.rows(), list.daysOf);
  };
  expect([days(''), days('days=7-'), days('animal_type=Cat'), days('to=2024-02-09')]).toEqual([
    [40, 30],
    [40, 30, 29],
    [30],
    [39],
  ]);
});

test('the headlines', () => {
  const { context, census } = open();
  const figures = populationHeadlines(context, census, longStays(census));
  // Care days: 41 + 31 + 30 + 2 × 2 + 4 + 2 + 1 = 113, over 41 days.
  expect(figures.map(({ value }) => value)).toEqual(['4', '2', '2.8', '55.6%']);
});

test.each(['', 'to=2024-01-03', 'from=2024-01-10&to=2030-01-01&split=type', 'weekday=1'])(
  'every count leads to a list of its length (%s)',
  (search) => {
    const { context, census } = open(search);
    for (const { data, query } of [inCareOverTime(context, census), hereNow(census), timeSoFar(census)]) {
      expect(data.rows).not.toEqual([]);
      for (const row of data.rows) {
        data.series.forEach((series, at) => {
          if (series.tableOnly) return;
          const params = new URLSearchParams(animalsHref('x', query, row, series)!.split('?')[1]);
          expect(listStays(context.snapshot, readListRequest(params)).count).toBe(row.cells[at].value);
        });
      }
    }
  },
);

describe('where animals in care cannot be counted, the page says why', () => {
  const warning = (search: string, stays = STAYS) =>
    censusWarning(open(search, stays).context, open(search, stays).census);

  test('outcomes only', () => {
    expect(open('', [{ out: '2024-01-05' }]).census).toBeNull();
    expect(warning('', [{ out: '2024-01-05' }])).toMatch('the files have no intakes');
  });

  test('a period outside the window', () => {
    expect(warning('from=2024-03-01')).toMatch('Choose another period');
    expect(warning('')).toBeNull();
  });

  test('a later source with intakes only', () => {
    const stays = [...STAYS, { in: '2024-06-01', source: 'newer' }];
    expect(open('', stays).census.day).toBe(day('2024-02-10'));
    expect(warning('', stays)).toMatch(/^“Now” is Feb 10, 2024.*“newer” have no outcomes/);
    expect(open('source=newer', stays).census).toBeNull();
  });
});
