import { expect, test } from 'vitest';
import { makeSnapshot } from '@/lib/analytics/snapshot';
import { makeBatch } from '@/lib/domain/history/batch';
import { intake, minute, outcome, rebuild, recordFile } from '@/lib/domain/testing/records';
import { dayOf } from '@/lib/domain/time';
import { describeLine } from './coverage-findings';
import { inspectRecords } from './inspect-records';
import { qualityReport } from './quality-report';

/** Each list of files is one import. */
function inspect(...imports: ReturnType<typeof recordFile>[][]) {
  const revision = rebuild(imports.map((files, at) => makeBatch(at + 1, files, false)));
  const given = imports.map((files) => ({
    names: files.map(({ name }) => name),
    rowsRead: files.reduce((sum, { rowsRead }) => sum + rowsRead, 0),
    rejections: files.flatMap(({ name, rejections }) => rejections.map((each) => ({ ...each, file: name }))),
  }));
  const { facts, lists } = inspectRecords(revision, new Map(given.map((each, at) => [at + 1, each])));
  const report = qualityReport(makeSnapshot(revision.stays, 10), facts);
  return {
    ...report,
    finding: (id: string) => report.findings.find((each) => each.id === id)!,
    rows: (name) =>
      lists[name].slice(0, 99).map(({ importNumber, line, problem }) => `${importNumber}:${line} ${problem}`),
  };
}

const stay = (id: string, more = {}) => [
  intake(id, '2021-01-02', 'Stray', more),
  outcome(id, '2021-01-12', 'Adoption', more),
];

test('clean records have no findings', () => {
  expect(
    inspect([recordFile([stay('A', { fileDays: 11 })])]).findings.filter(({ count }) => count > 0),
  ).toEqual([]);
});

test('repeats are counted within an import, and once however often the file is imported', () => {
  const left = (label) => outcome('A', '2021-01-05 10:00', label);
  const files = [recordFile([left('Adoption'), left('Transfer')]), recordFile([left('Transfer')])];
  const { finding, rows } = inspect(files, files);
  expect(finding('repeats')).toMatchObject({
    count: 2,
    found:
      '2 outcomes had the same animal, date and time as another in the same import. The labels differ in 1 of them.',
  });
  expect(rows('repeats')).toEqual([
    '2:2 Line 2 of another file is counted instead. It says “Transfer” where this says “Adoption”.',
    '2:3 Line 2 of another file is counted instead.',
  ]);
});

test('rejected rows give their reason and cell', () => {
  const rejections = [{ line: 3, column: 'Date', value: 'soon', reason: 'unreadable_date' as const }];
  const { finding, rows } = inspect([{ ...recordFile([stay('A')]), rowsRead: 2, rejections }]);
  expect(finding('rejected').found).toBe(
    '1 of 2 rows (50.0%) could not be used: a date that cannot be read (1).',
  );
  expect(rows('rejected')).toEqual(['1:3 A date that cannot be read: column “Date”, “soon”.']);
});

test('stays that lack a record', () => {
  const named = outcome('B', '2021-01-05', 'Adoption', { namedIntakeAt: minute('2021-01-01') });
  const { finding } = inspect([
    recordFile([outcome('A', '2021-01-05'), named, intake('C', '2021-01-01'), intake('C', '2021-01-03')]),
  ]);
  expect(finding('no-intake').count).toBe(2);
  expect(finding('no-intake').effect).toContain(
    'leaves out the 1 with no known first day. For 1, the outcome gives',
  );
  expect(finding('no-outcome').found).toContain('1 of 4 stays (25.0%)');
});

test('unclassified outcomes bound the live release rate', () => {
  const labels = ['Adoption', 'Adoption', 'Euthanasia', 'Code 9', 'Disposal'];
  const { finding } = inspect([
    recordFile(labels.map((label, at) => outcome(`A${at}`, '2021-01-05', label))),
  ]);
  expect(finding('unclassified-outcomes').found).toBe(
    'For 1 of 5 outcomes (20.0%), the label has no category: “Code 9” (1).',
  );
  expect(finding('unclassified-outcomes').effect).toContain('between 50.0% and 75.0%');
});

test('an odd birth date is counted once a row, and one after the intake is odd too', () => {
  const bornLate = outcome('C', '2021-01-12', 'Adoption', { birthDay: dayOf(minute('2021-01-08')) });
  const { finding, rows } = inspect([
    recordFile([
      stay('A', { oddBirthDate: '13/13/2020' }),
      stay('B', { oddBirthDate: '1/1/1900', estimatedBirthDay: 18_000 }),
    ]),
    recordFile([intake('C', '2021-01-02'), bornLate]),
  ]);
  expect(rows('birth-dates')).toEqual([
    '1:2 The birth date “13/13/2020” is unreadable, after the visit began, or too long ago.',
    '1:3 The birth date “1/1/1900” is unreadable, after the visit began, or too long ago.',
    '1:3 The birth date, Jan 8, 2021, is after the animal came in.',
  ]);
  expect(finding('birth-dates').effect).toContain('2 stays under “Age unknown”');
});

test('a days column is compared with its row’s dates, or else with its stay’s', () => {
  const { finding, rows } = inspect([
    recordFile([stay('A', { fileDays: 9 }), stay('B', { fileDays: 12 })]),
    recordFile(stay('C', { fileDays: 99 })),
  ]);
  expect(rows('days')).toEqual([
    '1:3 The days column says 12, and the dates give 10.',
    '1:3 The days column says 99, and the dates give 10.',
  ]);
  expect(finding('days').effect).toContain('averages 40 days and the dates give 10 days');
});

test('outcomes before their intake, and records set aside', () => {
  const { finding, rows } = inspect([
    recordFile([
      [intake('A', '2021-01-09'), outcome('A', '2021-01-05')],
      [intake('B', '2021-01-01'), outcome('B', '2021-01-05', 'Foster')],
      [intake('C', '2021-01-01', 'Spay'), outcome('C', '2021-01-01', 'Return to Owner')],
    ]),
  ]);
  expect(rows('backwards')).toEqual(['1:2 Its row gives the intake as Jan 9, 2021.']);
  expect(finding('set-aside').found).toMatch(
    /^1 record is a move .* 2 records are of animals that were never admitted/,
  );
  expect(rows('set-aside')[2]).toBe('1:4 The intake label “Spay” means: service, never admitted.');
});

test('coverage names each source’s gaps and stragglers, and a day lacking both kinds counts once', () => {
  const many = (make, day) => Array.from({ length: 100 }, (_, at) => make(`${day}-${at}`, day));
  const { coverage, finding } = inspect([
    recordFile([
      intake('old', '2019-06-01'),
      ...['2021-01-01', '2021-03-31'].flatMap((day) => many(intake, day)),
      ...['2021-01-01', '2021-03-31', '2021-04-30'].flatMap((day) => many(outcome, day)),
    ]),
  ]);
  expect(coverage.map(describeLine)).toEqual([
    '201 on record, covering Jan – Mar 2021. Not covered: April 2021 and February 2021. 1 falls outside the covered days.',
    '300 on record, covering Jan – Apr 2021. Not covered: February 2021.',
  ]);
  expect(finding('gaps').count).toBe(28 + 30);
});
