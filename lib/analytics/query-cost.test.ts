import { expect, test } from 'vitest';
import { intake, outcome, recordFile, staysOf } from '@/lib/domain/testing/records';
import { isoDay, toDay } from '@/lib/domain/time';
import { parseQuery } from './query-url';
import { runQuery } from './run-query';
import { makeSnapshot } from './snapshot';

const FIRST = toDay(2000, 1, 1);
const DAYS = 7000;

// On each day one animal comes and goes, and two come to stay, each of a breed of its own.
const SHELTER = makeSnapshot(
  staysOf(
    recordFile(
      Array.from({ length: DAYS }, (_, at) => isoDay(FIRST + at)).flatMap((day, at) => [
        intake(`visit ${at}`, day),
        outcome(`visit ${at}`, day),
        intake(`stay ${at}`, day, 'Stray', { breed: `Breed ${at}` }),
        intake(`other ${at}`, day, 'Stray', { breed: `Other ${at}` }),
      ]),
    ),
  ),
  10,
);
const ask = (text) => runQuery(SHELTER, parseQuery(new URLSearchParams(text)));

test('the more measures, the fewer rows', () => {
  const ten =
    'stays,intakes,outcomes,adoptions,live_outcomes,avg_days,median_days,p90_days,save_rate,aspca_rate';
  expect(ask(`measure=${ten}&by=day,breed`)).toHaveLength(3 * DAYS);
  expect(() => ask(`measure=${ten},completed_stays,adoption_rate&by=day,breed`)).toThrow(
    'over 20,833 rows, the most for this many measures',
  );
});

test('a census of few rows is refused where it would take too many steps', () => {
  const question = 'measure=care_days&by=breed&weekday=1&weekday=3&weekday=5&weekday=7';
  expect(() => ask(question)).toThrow('too many groups of animals in care');
  // 1 January 2000 was a Saturday, so its two animals count on the Sunday and the Monday.
  expect(ask(`${question}&to=2000-01-03`)[0].figures.care_days.value).toBe(2);
});
