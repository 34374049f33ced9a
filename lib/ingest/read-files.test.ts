import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NONE } from '@/lib/domain/columns';
import { isProblem } from '@/lib/domain/problem';
import { toDay } from '@/lib/domain/time';
import { readFiles } from './read-files';
import { eventsOf, file, OPTIONS, readOne, recordsOf } from './testing';

const STAYS = 'Animal ID,Intake Date,Intake Type,Outcome Date,Outcome Type';

test('a stay gives a record for each date that it has, and a bad row none', async () => {
  const read = await readOne(`${STAYS}
A1,2024-01-02,Stray,2024-01-09 10:00:59,Adoption
A2,2024-01-03,Stray,NULL,Adoption
A3,n/a,,2024-01-04,Died
NA,2024-01-03,Stray,,
A5,,Stray,,
A6,2024-01-03,Stray,2024-02-30,Adoption
A7,2025-06-02,Stray,,
`);
  expect(eventsOf(read)).toEqual([
    'A1 intake 2024-01-02 00:00 Stray',
    'A1 outcome 2024-01-09 10:00 Adoption after 2024-01-02 00:00',
    'A2 intake 2024-01-03 00:00 Stray',
    'A3 outcome 2024-01-04 00:00 Died',
  ]);
  expect(read.rejections).toEqual([
    { line: 5, column: 'Animal ID', value: '', reason: 'no_animal_id' },
    { line: 6, column: 'Intake Date', value: '', reason: 'no_date' },
    { line: 7, column: 'Outcome Date', value: '2024-02-30', reason: 'unreadable_date' },
    { line: 8, column: 'Intake Date', value: '2025-06-02', reason: 'future_date' },
  ]);
  expect(read).toMatchObject({
    rowsRead: 7,
    rowIsStay: true,
    source: 'main',
    usedDateOrder: false,
    usedTimeZone: false,
  });
});

test('one late date settles the order for the whole file', async () => {
  const read = await readOne(
    `${STAYS}\n${'A1,02/01/2024,Stray,,\n'.repeat(1500)}A2,02/01/2024,Stray,13/01/2024,RTO\n`,
  );
  expect(eventsOf(read)[0]).toBe('A1 intake 2024-01-02 00:00 Stray');
  expect(read.usedDateOrder).toBe(false);
});

test('the setting settles it where no date does, and the file says so', async () => {
  const read = await readOne(`${STAYS}\nA1,02/01/2024,Stray,,\n`, { dateOrder: 'day_first' });
  expect([eventsOf(read), read.usedDateOrder]).toEqual([['A1 intake 2024-01-02 00:00 Stray'], true]);
});

test('one date in the other order loses only its row', async () => {
  const read = await readOne(`${STAYS}\n${'A1,01/20/2024,Stray,,\n'.repeat(3)}A2,20/01/2024,Stray,,\n`);
  expect(read.rejections).toMatchObject([{ line: 5, reason: 'unreadable_date' }]);
});

test('a bad birth date is blanked and flagged, and an age counts back from the intake', async () => {
  const read = await readOne(`Animal ID,Intake Date,Intake Type,DOB,Years Old,Months Old
A1,2024-03-31,Stray,2020-02-29,,
A2,2024-03-31,Stray,2024-04-01,2,1
A3,2024-03-31,Stray,spring,,0.5
A4,2024-03-31,Stray,1900-01-01,2,26
`);
  expect(
    recordsOf(read).map((record) => [record.birthDay, record.oddBirthDate, record.estimatedBirthDay]),
  ).toEqual([
    [toDay(2020, 2, 29), '', NONE],
    [NONE, '2024-04-01', toDay(2022, 2, 28)],
    [NONE, 'spring', toDay(2024, 3, 16)],
    [NONE, '1900-01-01', toDay(2022, 1, 31)],
  ]);
});

test('Austin’s newer outcomes have their own source and record IDs, and name their intake', async () => {
  const text = `id,outcome_date,animal_id,outcome_status,euthanasia_reason,type,spayed_neutered,primary_color,secondary_color,intake_date,days_in_shelter
5,2025-05-06T15:00:00Z,1,Euthanized,Injured,Kitten,yes,Black,White,2025-05-05T09:55:00.000,410
6,2025 May 07 01:39:00 PM,2,Adopted,,Dog,Unknown,Grey,GREY,,
`;
  const read = await readOne(text);
  expect(read).toMatchObject({ source: 'shelterbuddy', rowIsStay: false, usedTimeZone: true });
  expect(eventsOf(read)).toEqual([
    '1 outcome 2025-05-06 10:00 Euthanized after 2025-05-05 09:55',
    '2 outcome 2025-05-07 13:39 Adopted',
  ]);
  expect(recordsOf(read)).toMatchObject([
    {
      recordId: '5',
      subtype: 'Injured',
      color: 'Black/White',
      neutered: 'yes',
      animalType: 'Kitten',
      fileDays: 410,
    },
    { recordId: '6', color: 'Grey', neutered: '', fileDays: NONE },
  ]);
  expect((await readOne(text, { source: 'other' })).source).toBe('other');
});

const FOUR_TABLES = [
  file('a', 'animal_id,animal_name,breed,animal_coloring,animal_type\nA1,Rex,Pug,Tan,Dog\n'),
  file('b', 'id,outcome_type\n1,Transfer\n'),
  file('c', 'id,outcome_type_id,outcome_subtype\n4,1,Snr\n'),
  file(
    'd',
    'animal_id,outcome_type_id,outcome_subtype_id,intake_time,outcome_time\nA1,1,4,2024-01-02 10:00,2024-01-03 11:00\nA2,1,9,,2024-01-04 11:00\n',
  ),
];

test('the four tables are joined, and an unknown key loses no row', async () => {
  const [read, ...others] = await readFiles(FOUR_TABLES, OPTIONS);
  expect([read.name, read.rowIsStay, others]).toEqual(['d', true, []]);
  expect(recordsOf(read)).toMatchObject([
    { animalId: 'A1', label: '', name: 'Rex', breed: 'Pug', color: 'Tan', animalType: 'Dog' },
    { animalId: 'A1', label: 'Transfer', subtype: 'Snr' },
    { animalId: 'A2', label: 'Transfer', subtype: '', animalType: '' },
  ]);
});

test('a missing one of the four tables is named', async () => {
  await expect(readFiles(FOUR_TABLES.toSpliced(1, 1), OPTIONS)).rejects.toThrow(
    /not in this import: outcome_types/,
  );
  await expect(readFiles(FOUR_TABLES.slice(0, 3), OPTIONS)).rejects.toThrow(/animal_outcomes/);
});

test('files are read in order of name, and no two share one', async () => {
  const inputs = ['part10', 'part2', 'part2'].map((name) => file(name, `${STAYS}\nA1,2024-01-02,Stray,,\n`));
  expect((await readFiles(inputs, OPTIONS)).map(({ name }) => name)).toEqual([
    'part2',
    'part2 (2)',
    'part10',
  ]);
});

test('any text is read with every row accounted for, or refused with a reason', async () => {
  const piece = fc.oneof(
    fc.constantFrom(
      STAYS,
      'A1,1/2/2024,Stray,1/13/2024,RTO',
      '\n',
      '\n',
      '\r',
      ',',
      ';',
      '"',
      ' "',
      '{"a":',
      '}',
      '[',
      '\0',
    ),
    fc.string({ unit: 'binary', maxLength: 5 }),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('', `${STAYS}\n`),
      fc.array(piece, { maxLength: 20 }),
      async (start, pieces) => {
        const read = await readOne(start + pieces.join('')).catch((error: unknown) => {
          if (!isProblem(error)) throw error;
        });
        if (read)
          expect(new Set(read.records.numbers.line).size + read.rejections.length).toBe(read.rowsRead);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
