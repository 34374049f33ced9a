import { describe, expect, it } from 'vitest';
import { cellRunner } from '@/lib/notebooks/testing';
import { makeSeries } from '@/lib/series/series';
import { contextOf, day } from '@/lib/views/testing';
import { TABLE_NAMES, TABLES } from '@/lib/warehouse/tables';
import { chartValues } from './chart-values';
import { explainError } from './explain-error';

const { snapshot } = contextOf([
  {
    in: '2024-01-01',
    out: '2024-01-05',
    animalId: '007',
    name: 'Zoë 🐕',
    birthDay: day('1969-12-31'),
    returned: 1,
  },
  { in: '2024-02-29', intakeAt: day('2024-02-29') * 1440 + 845, animal_type: 'Cat' },
]);
const rain = makeSeries({ key: 'rain', name: 'Rain', unit: '', grain: 'day', rule: 'sum', synthetic: true }, [
  [day('2024-01-02'), 0.25],
]);
const run = await cellRunner(snapshot, [rain]);

function refusal(sql: string) {
  try {
    return run(sql);
  } catch (error) {
    return explainError(error);
  }
}

describe('the tables', () => {
  it('have the declared columns and types', () => {
    const names: Record<string, string> = { text: 'VARCHAR', 'double precision': 'DOUBLE' };
    for (const table of TABLE_NAMES) {
      expect(run(`FROM analytics.${table}`).columns.map(({ name, type }) => [name, type])).toEqual(
        Object.entries(TABLES[table].columns).map(([name, { type }]) => [
          name,
          names[type] ?? type.toUpperCase(),
        ]),
      );
    }
    expect(run('SHOW TABLES').rows.flat()).toEqual(TABLE_NAMES.toSorted());
  });

  it('hold the stays, with null for all that is unknown', () => {
    expect(
      run('SELECT animal_id, name, birth_date, intake_at, outcome_at, outcome, days, returned FROM stays')
        .rows,
    ).toEqual([
      ['007', 'Zoë 🐕', '1969-12-31', '2024-01-01 00:00:00', '2024-01-05 00:00:00', 'adoption', '4', 'true'],
      ['A1', null, null, '2024-02-29 14:05:00', null, null, null, 'false'],
    ]);
    expect(run('SELECT count(*), count(outcome), count(DISTINCT name) FROM stays').rows).toEqual([
      ['2', '1', '1'],
    ]);
    expect(run('SELECT series, unit, day, value FROM context_series').rows).toEqual([
      ['rain', null, '2024-01-02', '0.25'],
    ]);
  });

  it('are there for a shelter with no records', async () => {
    const empty = await cellRunner(contextOf([]).snapshot);
    const filled = TABLE_NAMES.filter((table) => empty(`FROM ${table}`).rows.length > 0);
    expect(filled).toEqual(['shelters']);
  });
});

describe('a result', () => {
  it('shows each value exactly', () => {
    const result =
      run(`SELECT 9007199254740993, 170141183460469231731687303715884105727, -0.050::DECIMAL(30, 3),
      1 / 4, 'nan'::DOUBLE, INTERVAL 3 DAY, [1, NULL], 'it''s', '', '012', NULL; -- and a comment`);
    expect(result.rows).toEqual([
      [
        '9007199254740993',
        '170141183460469231731687303715884105727',
        '-0.050',
        '0.25',
        'nan',
        '3 days',
        '[1, NULL]',
        "it's",
        '',
        '012',
        null,
      ],
    ]);
    expect(chartValues(result).rows[0].slice(2)).toEqual([
      -0.05,
      0.25,
      null,
      '3 days',
      '[1, NULL]',
      "it's",
      '',
      '012',
      null,
    ]);
  });

  it('keeps its order, and says whether rows were left off', () => {
    const { rows, capped } = run('FROM range(5000) ORDER BY range DESC');
    expect([rows.length, rows[0], rows[999], capped]).toEqual([1000, ['4999'], ['4000'], true]);
    expect(run('FROM range(1000)').capped).toBe(false);
    expect(run('FROM range(1000000000000)').capped).toBe(true);
  });

  it('marks a value that was cut short', () => {
    const [[whole, cut]] = run(`SELECT repeat('🐕', 500), repeat('🐕', 501)`).rows;
    expect([whole, cut]).toEqual(['🐕'.repeat(500), `${'🐕'.repeat(500)}…`]);
  });

  it('keeps two columns of one name apart', () => {
    expect(run('SELECT 1 AS a, 2 AS a').rows).toEqual([['1', '2']]);
  });
});

describe('a cell', () => {
  it.each([
    'DELETE FROM loaded.stays',
    'CREATE OR REPLACE VIEW stays AS SELECT 1',
    'COMMIT; DROP VIEW stays',
    `SELECT 1'); COMMIT; DROP VIEW stays; SELECT ('`,
    'CREATE TEMP MACRO avg(x) AS 0',
    'SET enable_external_access = true',
    'LOAD httpfs',
    `ATTACH ':memory:' AS other`,
  ])('changes nothing with %s', (sql) => {
    expect(refusal(sql)).toEqual({
      error: expect.stringMatching(/one query that only reads|^Parser Error/),
      fatal: false,
    });
    expect(run('SELECT count(*), avg(days) FROM stays').rows).toEqual([['2', '4.0']]);
  });

  it('reads no file, and has no setting that would let it', () => {
    expect(refusal(`FROM read_text('package.json')`)).toMatchObject({
      error: expect.stringContaining('no file and no address'),
    });
    const settings = [
      'enable_external_access',
      'autoload_known_extensions',
      'autoinstall_known_extensions',
      'lock_configuration',
    ];
    expect(run(`SELECT ${settings.map((name) => `current_setting('${name}')`)}`).rows).toEqual([
      ['false', 'false', 'false', 'true'],
    ]);
  });

  it('is told what is wrong in its own terms', () => {
    expect(refusal('SELECT bread FROM stays')).toEqual({
      error: expect.stringMatching(/"bread" not found[^]*"breed".*$/),
      fatal: false,
    });
    expect(refusal('SELECT current_date')).toMatchObject({
      error: expect.stringMatching(/needs the icu extension, which cells lack\.$/),
    });
    expect(refusal(`SELECT ${Array(101).fill(1)}`)).toMatchObject({
      error: expect.stringContaining('101 columns'),
    });
  });
});
