import fc from 'fast-check';
import { parquetMetadata, parquetReadObjects } from 'hyparquet';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { isoDay, toDay } from '@/lib/domain/time';
import { makeSeries, periodOf, periodSpan, pointsOf, type Grain, type Series } from '@/lib/series/series';
import { anySeries } from '@/lib/series/testing';
import { contextOf, day, type TestStay } from '@/lib/views/testing';
import { dictionaryOf } from './dictionary';
import { tableFile } from './files';
import { readTableRequest } from './request';
import { analysisTable, type AnalysisTable } from './table';

type Row = Record<string, string>;

function tableOf(stays: TestStay[], search: string, series: Series[] = [], synthetic = false): AnalysisTable {
  const source = { shelter: { slug: 'test', synthetic }, snapshot: contextOf(stays).snapshot, series };
  return analysisTable(source, readTableRequest(new URLSearchParams(search)));
}

function rowsOf(table: AnalysisTable, kind: 'csv' | 'dictionary' = 'csv'): Row[] {
  return Papa.parse<Row>([...tableFile(table, kind).parts].join(''), { header: true, skipEmptyLines: true })
    .data;
}

function pick(rows: Row[], ...names: string[]): string[] {
  return rows.map((row) => names.map((name) => row[name]).join('|'));
}

function parquetOf(table: AnalysisTable): ArrayBuffer {
  return new Uint8Array(
    Buffer.concat([...tableFile(table, 'parquet').parts].map((part) => Buffer.from(part))),
  ).buffer;
}

function series(key: string, grain: Grain, values: Record<string, number>): Series {
  return makeSeries(
    { key, name: key, unit: 'mm', grain, rule: 'sum', synthetic: false },
    Object.entries(values).map(([text, value]) => [periodOf(grain, day(text)), value]),
  );
}

const STAYS: TestStay[] = [
  { in: '2021-12-30', out: '2021-12-30', name: '=1+1', breed: 'Pit, "Mix"\nÑ' },
  { in: '2021-12-31', out: '2022-01-02', animal_type: 'Cat', outcome: 'euthanasia' },
  { in: '2022-01-02' },
];
const SERIES = [
  series('rain', 'day', { '2021-12-29': 0.123456789, '2021-12-30': -2, '2022-01-01': 4, '2022-01-02': 5 }),
  series('rent', 'month', { '2021-11-01': 11, '2021-12-01': 12, '2022-01-01': 1 }),
  series('people', 'year', { '2021-01-01': 800, '2022-01-01': 900 }),
];

describe('by hand', () => {
  test('a day has its figures, its calendar, and each series as of the period before', () => {
    const rows = rowsOf(tableOf(STAYS, 'per=day&test_from=2022-01-01', SERIES));
    expect(pick(rows, 'day', 'intakes', 'outcomes', 'adoptions', 'in_care', 'split')).toEqual([
      '2021-12-30|1|1|1|0|train',
      '2021-12-31|1|0|0|1|train',
      '2022-01-01|0|0|0|1|test',
      '2022-01-02|1|1|0|1|test',
    ]);
    expect(pick(rows, 'rain_prev_day', 'rent_prev_month', 'people_prev_year')).toEqual([
      '0.123456789|11|',
      '-2|11|',
      '|12|800',
      '4|12|800',
    ]);
    // New Year's Day 2022 was a Saturday.
    expect(
      pick(rows, 'day_name', 'is_weekend', 'holiday', 'is_holiday', 'is_holiday_observed', 'fiscal_year'),
    ).toEqual([
      'Thursday|false||false|false|2022',
      "Friday|false|New Year's Day|false|true|2022",
      "Saturday|true|New Year's Day|true|false|2022",
      'Sunday|true||false|false|2022',
    ]);
  });

  test('a day that the files do not cover is null, even where a straggler falls on it', () => {
    const stays = [
      { in: '2024-01-01', out: '2024-01-01' },
      { in: '2024-03-01', out: '2024-03-01', times: 30 },
      { out: '2024-01-01', times: 30 },
    ];
    const rows = pick(rowsOf(tableOf(stays, 'per=day')), 'day', 'intakes', 'outcomes', 'in_care');
    expect([rows.length, rows[0], rows.at(-1)]).toEqual([61, '2024-01-01||31|', '2024-03-01|30|30|0']);
  });

  test('a stay is joined by its intake, and a train stay that runs past the split is marked', () => {
    const table = tableOf(STAYS, 'per=stay&test_from=2022-01-01&one_hot=yes', SERIES, true);
    const rows = rowsOf(table);
    expect(pick(rows, 'day', 'days', 'rain_prev_day', 'split', 'ends_after_split', 'synthetic')).toEqual([
      '2021-12-30|0|0.123456789|train|false|true',
      '2021-12-31|2|-2|train|true|true',
      '2022-01-02||4|test|false|true',
    ]);
    expect(
      pick(rows, 'animal_type_is_cat', 'animal_type_is_bird', 'outcome_is_adoption', 'day_name_is_friday'),
    ).toEqual(['0|0|1|0', '1|0|0|1', '0|0||0']);
    expect([table.trainRows, rows[0].name, rows[0].breed]).toEqual([2, "'=1+1", 'Pit, "Mix"\nÑ']);
  });

  test('the period and the animal type pick the rows', () => {
    expect(pick(rowsOf(tableOf(STAYS, 'per=stay&animal_type=Dog&from=2021-12-31')), 'day')).toEqual([
      '2022-01-02',
    ]);
    expect(pick(rowsOf(tableOf(STAYS, 'animal_type=Cat&to=2021-12-31')), 'intakes', 'in_care')).toEqual([
      '0|0',
      '1|1',
    ]);
  });

  test('the dictionary has each column once, and says which are known only at the outcome', () => {
    const table = tableOf(STAYS, 'per=stay&one_hot=yes&test_from=2022-01-01', SERIES);
    const entries = rowsOf(table, 'dictionary');
    expect(pick(entries, 'column')).toEqual(Object.keys(rowsOf(table)[0]));
    const late = entries.filter(({ known, column }) => known.startsWith('Only') && !column.includes('_is_'));
    expect(pick(late, 'column').join(' ')).toBe(
      'status outcome_at outcome_date outcome outcome_label outcome_subtype days returned ends_after_split',
    );
    expect(entries.find(({ column }) => column === 'outcome_is_died')?.known).toBe('Only at the outcome');
    expect(entries.find(({ column }) => column === 'rain_prev_day')?.unit).toBe('mm');
  });

  test.each(['per=week', 'test_from=tomorrow', 'breed=Pug', 'from=2024-02-01&to=2024-01-01'])(
    '%s is refused',
    (search) => {
      expect(() => tableOf(STAYS, search)).toThrow(expect.objectContaining({ status: 400 }));
    },
  );
});

describe('Parquet', () => {
  test('keeps types, nulls and text as they are, and carries the dictionary', async () => {
    const table = tableOf(
      [{ ...STAYS[0], intakeAt: day('2021-12-30') * 1440 + 845 }, STAYS[2]],
      'per=stay',
      SERIES,
    );
    const file = parquetOf(table);
    expect(await parquetReadObjects({ file })).toMatchObject([
      {
        day: new Date('2021-12-30'),
        intake_at: new Date('2021-12-30T14:05Z'),
        name: '=1+1',
        breed: 'Pit, "Mix"\nÑ',
        days: 0,
        is_weekend: false,
        rain_prev_day: 0.123456789,
        people_prev_year: null,
      },
      { outcome_at: null, outcome_date: null, outcome: null, days: null, is_weekend: true },
    ]);
    expect(JSON.parse(parquetMetadata(file).key_value_metadata?.[0].value ?? '')).toEqual(
      dictionaryOf(table),
    );
  });

  test('reads back across row groups, and with no rows', async () => {
    const many = Array.from({ length: 150 }, (_, at) => series(`s${at}`, 'day', { '2023-12-31': at }));
    const file = parquetOf(tableOf([{ in: '2024-01-01', times: 6000 }], 'per=stay', many));
    expect(parquetMetadata(file).row_groups).toHaveLength(2);
    const rows = await parquetReadObjects({ file, columns: ['animal_id', 's149_prev_day'] });
    expect(rows).toEqual(
      Array.from({ length: 6000 }, (_, at) => ({ animal_id: `A${at}`, s149_prev_day: 149 })),
    );
    expect(await parquetReadObjects({ file: parquetOf(tableOf([], 'per=day')) })).toEqual([]);
  });
});

describe('whatever the stays and the series', () => {
  const anyDay = fc.integer({ min: toDay(2023, 12, 20), max: toDay(2024, 2, 10) });
  const anyStay = fc
    .tuple(anyDay, fc.nat(9), fc.constantFrom('both', 'in', 'out'))
    .map(([start, nights, ends]): TestStay => ({
      in: ends === 'out' ? undefined : isoDay(start),
      out: ends === 'in' ? undefined : isoDay(start + nights),
    }));
  const anyStays = fc.array(anyStay, { minLength: 1, maxLength: 12 });
  const anyKind = fc.constantFrom('per=day', 'per=stay');

  test('the joins neither add, lose nor alter a row', () => {
    fc.assert(
      fc.property(anyStays, fc.array(anySeries, { maxLength: 3 }), anyKind, (stays, all, per) => {
        const keyed = all.map((each, at) => ({ ...each, key: `s${at}` }));
        const joined = rowsOf(tableOf(stays, `${per}&one_hot=yes&test_from=2024-01-15`, keyed));
        const { span } = contextOf(stays).snapshot;
        expect(joined).toHaveLength(
          per === 'per=stay' ? stays.length : Number(span?.to) - Number(span?.from) + 1,
        );
        expect(new Set(pick(joined, per === 'per=stay' ? 'animal_id' : 'day')).size).toBe(joined.length);
        expect(joined).toMatchObject(rowsOf(tableOf(stays, per)));
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test('changing a series in any period that has not ended before a row’s day never changes that row', () => {
    let laterRowsChanged = 0;
    fc.assert(
      fc.property(
        anyStays,
        anySeries,
        anyDay,
        anyKind,
        fc.boolean(),
        (stays, before, cut, per, isRemoved) => {
          const past = pointsOf(before).filter(([period]) => periodSpan(before.grain, period).to < cut);
          const future = Array.from(
            { length: isRemoved ? 0 : 60 },
            (_, at) => [periodOf(before.grain, cut) + at, 1000 + at] as const,
          );
          const [one, other] = [before, makeSeries(before, [...past, ...future])].map((each) =>
            rowsOf(tableOf(stays, per, [each])),
          );
          const upToCut = (row: Row): boolean => row.day <= isoDay(cut);
          expect(other.filter(upToCut)).toEqual(one.filter(upToCut));
          laterRowsChanged += Number(JSON.stringify(one) !== JSON.stringify(other));
        },
      ),
      { seed: 2, numRuns: 80 },
    );
    expect(laterRowsChanged).toBeGreaterThan(10);
  });
});
