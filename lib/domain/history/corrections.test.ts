import { expect, test } from 'vitest';
import { rowAt } from '../columns';
import { intake, outcome, rebuild, recordFile } from '../testing/records';
import { isoDay } from '../time';
import { makeBatch } from './batch';
import { correctionsOf } from './corrections';

/** Each list of rows is one import. */
function corrected(...imports: Parameters<typeof recordFile>[0][]): string[] {
  const table = correctionsOf(
    rebuild(imports.map((rows, at) => makeBatch(at + 1, [recordFile(rows)], false))),
  );
  return Array.from({ length: table.length }, (_, row) => rowAt(table, row)).map(
    ({ version, name, recordDay, fromImport, toImport }) =>
      `${version}: ${name} of ${isoDay(recordDay)}, imports ${fromImport} to ${toImport}`,
  );
}

const named = (name: string, more = {}) => intake('A', '2021-01-02 10:00', 'Stray', { name, ...more });

test('a version runs from the first import that said so to the one that corrected it', () => {
  expect(corrected([named('Rex')], [named('Rex')], [named('Max')], [named('Rex')])).toEqual([
    '1: Rex of 2021-01-02, imports 1 to 3',
    '2: Max of 2021-01-02, imports 3 to 4',
  ]);
});

test('a repeat within a file, and a change to anything else, is no version', () => {
  expect(corrected([named('Typo'), named('Rex')], [named('Rex', { color: 'Tan' })])).toEqual([]);
  expect(corrected([named('Rex')], [named('Typo'), named('Rex')])).toEqual([]);
});

test('a record is followed to another time by its ID', () => {
  const moved = intake('A', '2021-01-03 09:00', 'Stray', { name: 'Max', recordId: '7' });
  expect(corrected([named('Rex', { recordId: '7' })], [moved])).toEqual([
    '1: Rex of 2021-01-02, imports 1 to 2',
  ]);
});

test('both records of a row make one version', () => {
  const stay = (name) => [named(name), outcome('A', '2021-01-09', 'Adoption', { name })];
  expect(corrected([stay('Rex')], [stay('Max')])).toEqual(['1: Rex of 2021-01-02, imports 1 to 2']);
});

test('two events of one date are each compared with their own', () => {
  const day = [
    intake('A', '2021-01-02', 'Stray', { name: 'Rex' }),
    intake('A', '2021-01-02', 'Return', { name: 'Max' }),
  ];
  expect(corrected(day, day.toReversed())).toEqual([]);
});
