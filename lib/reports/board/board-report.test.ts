import { expect, it } from 'vitest';
import { contextOf } from '@/lib/views/testing';
import { parsePeriod } from '../period';
import { boardReport, type BoardReport } from './board-report';

const { snapshot } = contextOf([
  { in: '2023-02-10', out: '2023-02-10', times: 2 },
  { in: '2023-03-05', out: '2023-03-09', times: 6 },
  { in: '2023-03-05', out: '2023-03-09', times: 2, outcome: 'euthanasia' },
  { in: '2023-04-05', out: '2023-04-05', times: 2 },
  { in: '2023-04-25', out: '2023-04-25', times: 5 },
  { in: '2024-02-05', out: '2024-02-05', times: 2 },
  { in: '2024-03-05', out: '2024-03-07', times: 9 },
  { in: '2024-04-10', out: '2024-04-10', times: 3 },
]);

function reportOn(key: string): BoardReport {
  return boardReport(snapshot, 'live_release_rate', parsePeriod(key, snapshot));
}

it('says what changed most, a kind that has fallen to none included', () => {
  const { headlines, changes } = reportOn('2024-03');
  expect(headlines.map(({ value }) => value)).toEqual(['9', '9', '9', '100.0%', '2 days', '0']);
  expect(changes).toEqual([
    'Among outcomes, adoption rose by 3 (50.0%), to 9 from 6 in March 2023.',
    'Among outcomes, euthanasia fell by 2 (100.0%), to 0 from 2 in March 2023.',
    'Among intakes, stray rose by 1 (12.5%), to 9 from 8 in March 2023.',
    'The live release rate of dogs and cats was 100.0%, up 25.0 points from 75.0% in March 2023.',
  ]);
});

it('compares a running month with the same days, not with the whole month', () => {
  expect(reportOn('2024-04').headlines[0].change).toMatchObject({
    text: 'Up 50.0%',
    against: 'from 2 in Apr 1 – Apr 10, 2023',
  });
});

it('compares nothing with a month that the files cover in part', () => {
  const { headlines, changes, kinds } = reportOn('2024-02');
  expect(headlines[0].change?.text).toBe('Not compared: February 2023 is only partly covered');
  expect(kinds.map(({ data }) => data.series.length)).toEqual([1, 1]);
  expect(changes).toEqual([expect.stringContaining('Nothing is compared with February 2023')]);
});

it('shows no zero for a period outside the data', () => {
  const { headlines, trends, kinds } = reportOn('1999');
  expect(headlines.every(({ value }) => value === '—')).toBe(true);
  expect([...trends, ...kinds].every(({ missing }) => missing)).toBe(true);
});

it('claims no rise in a kind of intake that the year before did not record', () => {
  const { snapshot: mixed } = contextOf([
    { in: '2023-03-01', out: '2023-03-01', intake: 'unclassified' },
    { in: '2024-03-31', out: '2024-03-31' },
  ]);
  const { changes } = boardReport(mixed, 'live_release_rate', parsePeriod('2024-03', mixed));
  expect(changes).toEqual(['No kind of intake or outcome that can be compared differs from March 2023.']);
});

it('sums only the whole months of a trend', () => {
  // May 2023 to March 2024: April 2024 stops on the 10th.
  expect(reportOn('2024-04').trends[0].answer).toBe(
    'In the 11 whole months shown, 11 came in and 11 went out.',
  );
});
