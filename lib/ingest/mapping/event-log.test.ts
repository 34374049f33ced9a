import { expect, test } from 'vitest';
import { readFiles } from '../read-files';
import { eventsOf, file, OPTIONS, recordsOf } from '../testing';

function read(text: string): ReturnType<typeof readFiles> {
  return readFiles([file('log.csv', text)], OPTIONS);
}

test.each([
  'Animal ID,Date,Event,Type\nA1,2024-01-02,Intake,Transfer\nA1,2024-01-09,Outcome,Transfer',
  'Animal ID,Event Date,In/Out,Type,Species\nA1,1/2/2024,IN,Transfer,Dog\nA1,1/9/2024,OUT,Transfer,Dog',
  'Animal ID,Date,Record Type,Type,Intake Type,Outcome Type\nA1,2024-01-02,Intake,Cat,Transfer,\nA1,2024-01-09,Outcome,Cat,,Transfer',
])('splits %j', async (text) => {
  const files = await read(text);
  expect(files.map(({ name }) => name)).toEqual(['log.csv [intakes]', 'log.csv [outcomes]']);
  expect(files.flatMap(eventsOf)).toEqual([
    'A1 intake 2024-01-02 00:00 Transfer',
    'A1 outcome 2024-01-09 00:00 Transfer',
  ]);
  expect(files.flatMap(recordsOf).map(({ line }) => line)).toEqual([2, 3]);
});

test('splits events that are named by their kind and timed in seconds', async () => {
  const files = await read('Animal ID,Type,Time\n7,Intake.Stray,1704209400\n7,Outcome.Adoption,1704814200');
  expect(files.flatMap(eventsOf)).toEqual([
    '7 intake 2024-01-02 09:30 Intake.Stray',
    '7 outcome 2024-01-09 09:30 Outcome.Adoption',
  ]);
});

test('finds outcomes that come only after many intakes', async () => {
  const intakes = 'A1,2024-01-02,Intake,Stray\n'.repeat(1500);
  const files = await read(`Animal ID,Date,Event,Type\n${intakes}A1,2024-01-09,Outcome,Adoption\n`);
  expect(files.map(({ rowsRead }) => rowsRead)).toEqual([1500, 1]);
});

test('names a row of neither kind', async () => {
  const intakes = 'A1,2024-01-02,Intake,Stray\n'.repeat(20);
  await expect(read(`Animal ID,Date,Event,Type\n${intakes}A1,2024-01-09,Exam,\n`)).rejects.toThrow(
    /line 22, column "Event": "Exam" is neither/,
  );
});

test('does not take Indiana for an intake', async () => {
  const files = await read('Animal ID,Date,Type,State\nA1,2024-01-09,Adoption,IN');
  expect(files.flatMap(eventsOf)).toEqual(['A1 outcome 2024-01-09 00:00 Adoption']);
});

test.each([
  ['Stray', 'Adoption', 250],
  ['Adoption', 'Stray', 5000],
])(
  'a log that says no kinds is not read as its first rows of %s, with %s after %i',
  async (first, later, count) => {
    const log = `Animal ID,Date,Type\n${`A1,2024-01-02,${first}\n`.repeat(count)}`;
    await expect(read(`${log}A1,2024-01-09,${later}\n`)).rejects.toThrow(`line ${count + 2} has "${later}"`);
    // Both kinds have transfers.
    expect((await read(`${log}A1,2024-01-09,Transfer\n`))[0].rowsRead).toBe(count + 1);
  },
);
