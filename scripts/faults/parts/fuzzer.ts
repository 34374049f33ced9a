// Gives each parser text that is nearly right, spoiled, or very long. It must answer or throw a Problem, and soon.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DIMENSION_NAMES } from '@/lib/analytics/dimensions';
import { MEASURE_NAMES } from '@/lib/analytics/measures';
import { parseQuery, queryParams } from '@/lib/analytics/query-url';
import { runQuery } from '@/lib/analytics/run-query';
import { makeSnapshot } from '@/lib/analytics/snapshot';
import { isProblem } from '@/lib/domain/problem';
import { intake, outcome, recordFile, staysOf } from '@/lib/domain/testing/records';
import { readFiles } from '@/lib/ingest/read-files';
import { file, OPTIONS } from '@/lib/ingest/testing';
import { bornOn, readAge } from '@/lib/ingest/values/ages';
import { DateReader } from '@/lib/ingest/values/dates';

const [runs, seed]: number[] = JSON.parse(process.argv[2]);
const MOST_SECONDS = 2;

const MARKS = [
  ...' \t\n\r,;|"\'\\/-.:_#%&=+()[]{}\0\u00a0\u202f\ufeff\ud800',
  '__proto__',
  'constructor',
  '1e999',
  '99999',
];
const scrap = fc.oneof(
  fc.constantFrom(...MARKS),
  fc.nat(3000).map(String),
  fc.string({ unit: 'binary', maxLength: 3 }),
);

/** One edit: cut some characters out, and put a scrap in, now and then thousands of times over. */
const edit = fc.tuple(fc.nat(), fc.nat(4), scrap, fc.constantFrom(0, 1, 1, 1, 1, 1, 2, 40, 20_000));

function spoiled(sound: fc.Arbitrary<string>): fc.Arbitrary<string> {
  return fc.tuple(sound, fc.array(edit, { maxLength: 3 })).map(([text, edits]) =>
    edits.reduce((now, [place, cut, added, times]) => {
      const at = place % (now.length + 1);
      return now.slice(0, at) + added.repeat(times) + now.slice(at + cut);
    }, text),
  );
}

const date = fc.constantFrom(
  ...[
    '2024-02-29',
    '2024-03-10T02:30:00.000-05:00',
    '12/31/99 11:59:59 PM',
    '30.06.2024 14.05',
    'Sun, June 30th, 2024 at 2pm CDT',
  ],
  ...['30-Jun-24', '20240630', '45473.75', '1719705600', '9999-12-31 23:59Z'],
);
const age = fc.constantFrom('2 years', '1y 6m', '3 wks old', 'about 1,5 yr(s)', '18', '100 years');
const HEADERS = [
  'Species',
  'DOB',
  'Age',
  'Sex',
  'Date',
  'Type',
  'Event',
  'Outcome Subtype',
  'Intake Time',
  'Deceased Date',
];
const cell = fc.oneof(date, age, fc.constantFrom('Dog', 'Stray', 'Adoption', 'Intake', 'Male', ''));

const table = fc
  .tuple(
    fc.shuffledSubarray(HEADERS, { maxLength: 4 }),
    fc.array(cell, { minLength: 4, maxLength: 4 }),
    date,
    fc.boolean(),
  )
  .map(([extra, cells, day, asJson]) => {
    const headers = ['Animal ID', 'Intake Date', 'Intake Type', ...extra];
    const row = ['S1', day, 'Stray', ...cells].slice(0, headers.length);
    if (asJson) return JSON.stringify([Object.fromEntries(headers.map((header, at) => [header, row[at]]))]);
    return `${headers}\n${row.map((text) => `"${text}"`)}\n`;
  });

const query = fc
  .tuple(
    fc.shuffledSubarray([...MEASURE_NAMES], { minLength: 1, maxLength: 4 }),
    fc.shuffledSubarray([...DIMENSION_NAMES], { maxLength: 3 }),
    fc.subarray([
      'from=2024-01-01',
      'to=2024-12-31',
      'year=2024',
      'week=2024-01-01',
      'quarter=2024-Q1',
      'breed=(blank)',
      'cohort=intake',
    ]),
  )
  .map(([measures, by, rest]) => [`measure=${measures}`, `by=${by}`, ...rest].join('&'));

const dates = [
  new DateReader('America/Chicago', 'month_first'),
  new DateReader('Asia/Kathmandu', 'day_first'),
];
const snapshot = makeSnapshot(
  staysOf(recordFile([intake('1', '2024-01-02'), outcome('1', '2024-03-09'), intake('2', '2024-02-01')])),
  10,
);

/** Each says whether it could read the text. */
const PARSERS: Record<string, [fc.Arbitrary<string>, (text: string) => boolean | Promise<boolean>]> = {
  dates: [
    date,
    (text) => {
      const minutes = dates.flatMap((reader) => [reader.read(text), reader.read('2024-06-30', text)]);
      assert.ok(minutes.every((minute) => Number.isInteger(minute ?? 0)));
      return minutes[0] !== null;
    },
  ],
  ages: [
    age,
    (text) => {
      const read = readAge(text, 'm');
      assert.ok(!read || (Number.isInteger(bornOn(20_000, read)) && bornOn(20_000, read) <= 20_000));
      return read !== null;
    },
  ],
  'headers and rows': [table, async (text) => (await readFiles([file('fuzz', text)], OPTIONS)).length > 0],
  queries: [
    query,
    (text) => {
      const parsed = parseQuery(new URLSearchParams(text));
      assert.equal(String(queryParams(parseQuery(queryParams(parsed)))), String(queryParams(parsed)));
      runQuery(snapshot, parsed);
      return true;
    },
  ],
};

for (const [name, [sound, parse]] of Object.entries(PARSERS)) {
  let [read, slowest] = [0, 0];
  const answersOrRefuses = async (text: string): Promise<void> => {
    const start = process.cpuUsage();
    try {
      read += Number(await parse(text));
    } catch (error) {
      if (!isProblem(error)) throw error;
    }
    slowest = Math.max(slowest, process.cpuUsage(start).user / 1e6);
    assert.ok(slowest < MOST_SECONDS, `It took ${slowest} s.`);
  };
  await fc.assert(fc.asyncProperty(spoiled(sound), answersOrRefuses), {
    numRuns: runs,
    seed,
    endOnFailure: true,
  });
  const result = `${read} read, ${runs - read} refused, no crash; the slowest took ${Math.round(slowest * 1000)} ms`;
  console.log(JSON.stringify([`Fuzzed ${name}`, result]));
}
