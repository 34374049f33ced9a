import { expect, test } from 'vitest';
import { makeSnapshot } from '@/lib/analytics/snapshot';
import { intake, outcome, recordFile, staysOf } from '@/lib/domain/testing/records';
import { timelineHref } from './links';
import { ownWords } from './stay-entry';
import { timelineOf } from './timeline';

const SHELTER = makeSnapshot(
  staysOf(
    recordFile([
      intake('007', '2021-01-01', 'Stray', { name: 'Spot', breed: 'Beagle', sex: 'male' }),
      outcome('007', '2021-01-11', 'Adopted', { subtype: 'Foster' }),
      intake('007', '2021-02-01', 'Owner Surrender', { name: 'Bond' }),
      outcome('007', '2021-02-05', 'Transfer'),
      outcome('007', '2021-03-01', 'Died'),
    ]),
    recordFile([intake('007', '2022-01-01', 'Stray', { animalType: 'Cat' })], 'newer'),
  ),
  10,
);

test('a timeline has the stays in order, with the time in care and away', () => {
  const { title, summary, facts, stays } = timelineOf(SHELTER, '007', 'main')!;
  expect(title).toBe('Bond');
  expect(summary).toBe('3 stays on record, from Jan 1, 2021, with at least 14 days in care.');
  expect(Object.fromEntries(facts)).toEqual({
    'Animal ID': '007',
    Type: 'Dog',
    Breed: 'Beagle',
    Sex: 'Male',
    'Earlier names': 'Spot',
    Source: 'main',
  });
  expect(stays.map(({ days, daysAway, stay }) => [days, daysAway, ownWords('outcome', stay)])).toEqual([
    [10, null, 'Adopted, Foster'],
    [4, 21, null],
    [null, null, 'Died'],
  ]);
});

test('the same ID in another source is another animal', () => {
  expect(timelineOf(SHELTER, '007', 'newer')).toMatchObject({ title: '007', stays: { length: 1 } });
  expect(timelineOf(SHELTER, '007', null)?.stays[0].stay.source).toBe('newer');
  expect([
    timelineOf(SHELTER, '7', 'main'),
    timelineOf(SHELTER, '', null),
    timelineOf(SHELTER, '007', 'x'),
  ]).toEqual([null, null, null]);
});

test.each(['..', 'a/b?c#d', '50% + 1&x=y', 'é 犬'])('the ID %s survives in an address', (animalId) => {
  const { pathname, searchParams } = new URL(
    timelineHref('x', { animalId, source: 'main' }),
    'http://example.org',
  );
  expect([pathname, searchParams.get('id')]).toEqual(['/s/x/animals/timeline', animalId]);
});
