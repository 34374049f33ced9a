import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { DimensionName } from '@/lib/analytics/dimensions';
import { runQuery } from '@/lib/analytics/run-query';
import { makeSnapshot } from '@/lib/analytics/snapshot';
import { NONE, textAt } from '@/lib/domain/columns';
import { anyFile } from '@/lib/domain/testing/arbitraries';
import { intake, outcome, recordFile, staysOf } from '@/lib/domain/testing/records';
import { csvParts } from '@/lib/export/csv';
import { viewContext } from '@/lib/views/context';
import { animalsHref } from '@/lib/views/links';
import { tabulate } from '@/lib/views/tabulate';
import { contextOf } from '@/lib/views/testing';
import { LISTED_MEASURES, readListRequest, readPage } from './list-request';
import { listSheet, MOST_STAYS_IN_XLSX } from './list-sheet';
import { listTitle } from './list-words';
import { SORT_COLUMNS } from './sort';
import { stayEntry } from './stay-entry';
import { listStays } from './stay-list';

const snapshotOf = (...files) => makeSnapshot(staysOf(...files), 10);

// Both kinds of record run from 1 January to 31 March 2021.
const SHELTER = snapshotOf(
  recordFile([
    intake('A9', '2021-01-01 09:00', 'Stray', { name: '*Zoë' }),
    outcome('A9', '2021-01-11 16:30'), // 10 nights
    intake('A10', '2021-01-01 08:00', 'Stray', { name: '=bella', animalType: 'Cat' }),
    outcome('A10', '2021-01-01 12:00', 'Transfer'), // 0
    intake('B1', '2021-02-01', 'Owner Surrender', { name: "O'Malley" }), // still here: 58
    intake('C1', '2021-02-10', 'Code 9', { name: 'Milo' }),
    outcome('C1', '2021-03-31'), // 49
    intake('D1', '2021-03-31'), // still here: 0
    outcome('E1', '2021-02-20'), // no intake
  ]),
);

const list = (search: string, snapshot = SHELTER) =>
  listStays(snapshot, readListRequest(new URLSearchParams(search)));
const ids = (search: string) =>
  Array.from(list(search).rows(), (row) => textAt(SHELTER.stays.texts.animalId, row)).join(' ');

describe('the list', () => {
  test.each([
    ['', 'D1 C1 B1 A9 A10 E1'],
    ['sort=intake', 'A10 A9 B1 C1 D1 E1'],
    ['sort=id', 'A9 B1 C1 D1 E1 A10'],
    ['sort=name', 'A10 C1 B1 A9 E1 D1'],
    ['sort=-name', 'A9 B1 C1 A10 E1 D1'],
    ['sort=-days', 'B1 C1 A9 A10 D1 E1'],
    ['sort=-type&measure=completed_stays', 'A10 A9 C1'],
    ['measure=adoptions', 'C1 E1 A9'],
    ['measure=completed_stays&to=2021-02-28&same_day=exclude', 'A9'],
    ['measure=completed_stays&to=2021-02-28&same_day=exclude&cohort=intake', 'C1 A9'],
    ['measure=in_care', 'B1 D1'],
    ['measure=in_care&to=2021-02-15', 'B1 C1 E1'],
    ['measure=in_care&to=2021-02-15&days=5-13', 'C1'],
    ['measure=in_care&to=2021-02-15&days=14-', 'B1'],
    ['measure=in_care&to=2021-02-15&days=unknown', 'E1'],
    ['q=ZOE', 'A9'],
    ['q=o’m', 'B1'],
    ['q=+a1+', 'A10'],
    ['q=.*', ''],
  ])('%s gives %s', (search, expected) => expect(ids(search)).toBe(expected));

  test('of animals in care names its day, which is the last that the files can count', () => {
    expect(listTitle(list('measure=in_care&to=2030-01-01'))).toBe('2 animals in care on Mar 31, 2021');
    expect(listTitle(list('measure=live_outcomes&animal_type=Cat'))).toBe('1 live outcome');
  });

  test('names what narrows it, so that its length is not taken for the whole count', () => {
    expect(listTitle(list('measure=in_care&days=30-'))).toBe(
      '1 animal in care for 30 days or more on Mar 31, 2021',
    );
    expect(listTitle(list('days=0-10&q=a'))).toBe('2 stays lasting 0 to 10 days matching “a”');
  });

  test('starts with the latest outcome where the files have no intakes', () => {
    const snapshot = snapshotOf(recordFile([outcome('A', '2021-01-01'), outcome('B', '2021-01-02')]));
    expect([...list('', snapshot).rows()]).toEqual([1, 0]);
  });

  test('is unknown, not empty, where the files do not cover it', () => {
    expect(list('measure=intakes&from=2021-06-01').unknown).toBe('The files do not cover this period.');
    expect(list('measure=intakes&animal_type=Bird').unknown).toBeNull();
  });

  test('says how each stay began and ended', () => {
    const { rows, daysOf } = list('sort=id');
    const entries = Array.from(rows(1, 5), (row) => stayEntry(SHELTER, row, daysOf));
    expect(entries.map(({ came, left, days, soFar }) => [came, left, days, soFar])).toEqual([
      ['Owner surrender', 'In care as of Mar 31, 2021', 58, true],
      ['Code 9 (unclassified)', 'Adoption', 49, false],
      ['Stray', 'In care as of Mar 31, 2021', 0, true],
      ['Intake not recorded', 'Adoption', null, false],
    ]);
  });

  test('does not call an animal in care where the files have no outcomes', () => {
    const snapshot = snapshotOf(recordFile([intake('A', '2021-01-01')]));
    expect(stayEntry(snapshot, 0, list('', snapshot).daysOf)).toMatchObject({
      left: 'No outcome on file',
      days: null,
    });
  });

  test.each(['measure=save_rate', 'sort=breed', 'days=9-3', 'days=x', 'cohort=both'])(
    'refuses %s',
    (search) => {
      expect(() => list(search)).toThrow(`is not a value of ${search.split('=')[0]}`);
    },
  );

  test('has no page past its end', () => {
    const page = (text: string, total: number) => readPage(new URLSearchParams({ page: text }), total, 50);
    expect([page('2', 101), page('9', 101), page('9', 100), page('9', 0)]).toEqual([2, 3, 2, 1]);
    expect(() => page('0', 10)).toThrow('is not a page');
  });
});

describe('the download', () => {
  const source = { name: 'Test', synthetic: false };

  test('holds the list, and a name that starts with = stays text', () => {
    const lines = [...csvParts(listSheet(list('animal_type=Cat'), source, 'csv'))].join('').split('\r\n');
    expect(lines.slice(1)).toEqual([
      `A10,"'=bella",Cat,,,Unknown,Unknown,Age unknown,,2021-01-01 08:00,Stray,Stray,2021-01-01 12:00,Transfer,Transfer,,Complete,0,main`,
      '',
    ]);
  });

  test('refuses a workbook past the limit, and a list that is unknown', () => {
    const long = list('', contextOf([{ in: '2021-01-01', times: MOST_STAYS_IN_XLSX + 1 }]).snapshot);
    expect(() => listSheet(long, source, 'xlsx')).toThrow('Download it as CSV');
    expect([...listSheet(long, source, 'csv').rows]).toHaveLength(MOST_STAYS_IN_XLSX + 1);
    expect(() => listSheet(list('from=2021-06-01'), source, 'csv')).toThrow('do not cover');
  });
});

const anySnapshot = fc.array(anyFile(), { minLength: 1, maxLength: 3 }).map((files) => snapshotOf(...files));
const anySearch = fc
  .subarray(
    [
      'from=2021-01-22',
      'to=2021-03-06',
      'animal_type=Dog',
      'source=main',
      'outcome=adoption',
      'weekday=5',
      'month=2021-01',
      'breed=(blank)',
    ],
    { maxLength: 3 },
  )
  .map((parts) => parts.join('&'));

describe.each(LISTED_MEASURES)('the list behind %s', (measure) => {
  test('is as long as the count', () => {
    const options = fc.constantFrom('', '&cohort=intake', '&same_day=exclude');
    fc.assert(
      fc.property(anySnapshot, anySearch, options, (snapshot, search, option) => {
        const { rows, request } = list(`measure=${measure}&${search}${option}`, snapshot);
        const { value, base } = runQuery(snapshot, request.query)[0].figures[measure];
        expect(new Set(rows()).size).toBe(rows().length);
        if (value !== null) expect(rows().length).toBe(base);
      }),
      { seed: 4, numRuns: 40 },
    );
  });

  test('is as long as each count in a table that links to it', () => {
    const anyBy = fc.constantFrom<DimensionName[]>(
      ['month'],
      ['week', 'animal_type'],
      ['weekday'],
      ['source'],
      ['outcome'],
      ['breed'],
    );
    fc.assert(
      fc.property(anySnapshot, anySearch, anyBy, (snapshot, search, by) => {
        const context = viewContext(snapshot, 'live_release_rate', new URLSearchParams(search));
        const { data, query } = tabulate(context, { measures: [measure], by });
        for (const row of data.rows) {
          row.cells.forEach(({ value, base }, at) => {
            const href = animalsHref('x', query, row, data.series[at]);
            if (href && value !== null)
              expect(list(href.split('?')[1], snapshot).count, href).toBe(base ?? value);
          });
        }
      }),
      { seed: 4, numRuns: 25 },
    );
  });
});

test('sorting agrees with comparing, blanks last, however far apart the dates', () => {
  const anyStay = fc.record({
    outcomeAt: fc.oneof(fc.constant(NONE), fc.integer({ min: 0, max: 29_000_000 })),
  });
  fc.assert(
    fc.property(fc.array(anyStay, { minLength: 1 }), fc.boolean(), (stays, descending) => {
      const { snapshot } = contextOf(stays.map((stay) => ({ in: '1970-01-01', ...stay })));
      const { rows } = list(descending ? 'sort=-outcome' : 'sort=outcome', snapshot);
      const all = stays.map(({ outcomeAt }) => outcomeAt);
      const known = all.filter((at) => at !== NONE).sort((a, b) => (descending ? b - a : a - b));
      const sorted = Array.from(rows(), (row) => snapshot.stays.numbers.outcomeAt[row]);
      expect(sorted).toEqual([...known, ...all.filter((at) => at === NONE)]);
    }),
    { seed: 4, numRuns: 20 },
  );
});

test('any part of a list is that part of the whole list', () => {
  const place = fc.nat(16);
  const anySort = fc.constantFrom(...SORT_COLUMNS.flatMap((column) => [column, `-${column}`]));
  fc.assert(
    fc.property(anyFile(), anySort, place, place, (file, sort, start, length) => {
      const { rows } = list(`sort=${sort}`, snapshotOf(file));
      expect([...rows(start, start + length)]).toEqual([...rows()].slice(start, start + length));
    }),
    { seed: 1, numRuns: 200 },
  );
});
