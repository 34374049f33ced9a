import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyFile } from '@/lib/domain/testing/arbitraries';
import { intake, outcome, recordFile, staysOf } from '@/lib/domain/testing/records';
import { isoDay, toDay } from '@/lib/domain/time';
import { DIMENSION_NAMES } from './dimensions';
import { MEASURE_NAMES, MEASURES } from './measures';
import { parseQuery } from './query-url';
import { runQuery, staysBehind } from './run-query';
import { makeSnapshot } from './snapshot';

const snapshotOf = (...files) => makeSnapshot(staysOf(...files), 10);
const ask = (snapshot, text, more = {}) =>
  runQuery(snapshot, { ...parseQuery(new URLSearchParams(text)), ...more });
const figure = (snapshot, text) => Object.values(ask(snapshot, `measure=${text}`)[0].figures)[0];
const table = (...question) =>
  ask(...question).map(({ keys, figures }) => [
    ...Object.values(keys),
    ...Object.values(figures).map((f) => f.value),
  ]);
const CAT = { animalType: 'Cat' };

// Both kinds of record run from 1 January to 30 April 2021: a window of 120 days.
const SHELTER = snapshotOf(
  recordFile([
    ...[intake('A', '2021-01-01 09:00'), outcome('A', '2021-01-11')], // 10 nights, adopted
    ...[intake('A', '2021-02-01', 'Owner Surrender'), outcome('A', '2021-02-05', 'Transfer')], // came back: 4
    ...[intake('B', '2021-01-01 09:30'), outcome('B', '2021-01-01', 'Return to Owner')], // 0
    ...[intake('C', '2021-01-10', 'Stray', CAT), outcome('C', '2021-01-30', 'Adoption', CAT)], // 20
    ...[intake('D', '2021-03-01', 'Stray', CAT), outcome('D', '2021-03-03', 'Euthanasia', CAT)], // 2
    ...[intake('E', '2021-04-24', 'Owner Surrender'), outcome('E', '2021-04-30', 'Died')], // 6
    ...[intake('F', '2021-04-30'), outcome('F', '2021-04-30', 'Disposal')], // never in care
    intake('G', '2021-04-21'), // still here: 9 nights so far, and in care at the close of 10 days
    outcome('H', '2021-01-06'), // here since before the records: 5 days of the window
  ]),
);

describe('each measure, worked out by hand', () => {
  const EXPECTED = {
    stays: 9,
    intakes: 8,
    avg_monthly_intakes: 8 / 4,
    outcomes: 8,
    adoptions: 3,
    live_outcomes: 5,
    adoption_rate: 3 / 7,
    completed_stays: 6,
    avg_days: (10 + 4 + 0 + 20 + 2 + 6) / 6,
    median_days: 5,
    p90_days: 15,
    km_median_days: 6, // of 7, those of 0, 2, 4 and 6 nights have left
    in_care: 1,
    care_days: 42 + 10 + 5,
    avg_population: 57 / 120,
    live_release_rate: 5 / 7,
    live_outcome_rate: 5 / 6,
    save_rate: (7 - 2) / 7,
    aspca_rate: 5 / 7,
    population_balance: 8 / 8,
    reclaim_rate: 1 / 6,
    adoption_return_rate: 1 / 3, // 30 January has exactly 90 covered days after it
  };

  test.each(MEASURE_NAMES)('%s', (name) => {
    expect(figure(SHELTER, name).value).toBeCloseTo(EXPECTED[name], 12);
  });

  test.each([
    ['avg_days&same_day=exclude', 42 / 5],
    ['completed_stays&from=2021-01-10&to=2021-01-11', 1],
    ['avg_days&from=2021-01-10&to=2021-01-11&cohort=intake', 20],
    ['in_care&to=2021-01-05', 2],
    ['in_care&to=2021-01-10', 2],
    ['in_care&to=2021-01-11', 1],
    ['care_days&month=2021-04', 6 + 10],
    ['care_days&weekday=1&animal_type=cat', 3 + 1],
    ['avg_monthly_intakes&from=2021-01-02', (1 + 1 + 3) / 3],
    ['intakes&hour=9', 2],
    ['intakes&hour=(blank)', 6],
    ['stays&outcome=(blank)', 1],
    ['outcomes&fiscal_year=2021&quarter=2021-Q2', 2],
  ])('%s', (text, value) => expect(figure(SHELTER, text).value).toBeCloseTo(value, 12));
});

describe('unknown is not zero', () => {
  test.each([
    ['intakes&year=2019', 'not_covered'],
    ['in_care&to=2021-05-01', 'no_window'],
    ['in_care&year=2021', 'no_window'],
    ['live_release_rate&outcome=adoption', 'by_outcome'],
    ['live_release_rate&animal_type=Bird', 'nothing_to_count'],
    ['avg_monthly_intakes&from=2021-01-02&to=2021-02-27', 'no_whole_month'],
    ['km_median_days&status=in_care', 'median_not_reached'],
  ])('%s', (text, unknown) => expect(figure(SHELTER, text)).toMatchObject({ value: null, unknown }));

  test('a covered period with no records is 0', () => {
    expect(figure(SHELTER, 'intakes&from=2021-02-10&to=2021-02-20')).toEqual({
      value: 0,
      base: 0,
      partial: false,
    });
  });

  test('a period is partial where the files or the dates cut it', () => {
    const partial = (text) =>
      ask(SHELTER, `measure=intakes&${text}`).map(({ figures }) => figures.intakes.partial);
    expect(partial('by=quarter')).toEqual([false, true]);
    expect(partial('by=month&from=2021-01-05&to=2021-02-28')).toEqual([true, false]);
    expect(partial('from=2020-12-31')).toEqual([true]);
    expect(partial('by=animal_type')).toEqual([false, false]);
  });

  const many = (count, record) => Array.from({ length: count }, (_, at) => record(at));
  const month = (name, count, prefix = name) =>
    many(count, (at) =>
      [intake, outcome].map((make) => make(prefix + at, `${name}-${String((at % 28) + 1).padStart(2, '0')}`)),
    ).flat();

  test('an empty month among busy ones is a gap, and stragglers are counted but not covered', () => {
    const snapshot = snapshotOf(
      recordFile([...month('2020-06', 2), ...month('2021-01', 100), ...month('2021-03', 100)]),
    );
    expect(snapshot.coverage[0].window.map(({ from, to }) => [isoDay(from), isoDay(to)])).toEqual([
      ['2021-01-01', '2021-01-31'],
      ['2021-03-01', '2021-03-28'],
    ]);
    expect(table(snapshot, 'measure=intakes,completed_stays,avg_days&by=month', { fill: true })).toEqual([
      ['2020-06', 2, 2, null],
      ['2021-01', 100, 100, 0],
      ['2021-02', null, null, null],
      ['2021-03', 100, 100, 0],
    ]);
  });

  test('a rate is unknown past both 5 records and 2% unclassified', () => {
    const rate = (unknown, known) =>
      figure(
        snapshotOf(
          recordFile(
            many(unknown + known, (at) =>
              outcome(`A${at}`, '2021-01-01', at < unknown ? 'Code 9' : 'Adoption'),
            ),
          ),
        ),
        'live_release_rate',
      );
    expect([rate(5, 10).value, rate(6, 294).value, rate(6, 293).unknown]).toEqual([1, 1, 'unclassified']);
  });

  test('outcomes alone give no figure that needs intakes', () => {
    const snapshot = snapshotOf(recordFile([outcome('A', '2021-01-01'), outcome('B', '2021-06-01')]));
    const needIntakes =
      'intakes,in_care,care_days,save_rate,population_balance,reclaim_rate,adoption_return_rate,avg_days';
    expect(table(snapshot, `measure=${needIntakes}`)).toEqual([Array(8).fill(null)]);
  });

  test('an empty shelter has no figures', () => {
    expect(table(snapshotOf(), `measure=${MEASURE_NAMES}`)).toEqual([MEASURE_NAMES.map(() => null)]);
  });

  test('where windows overlap, the later source gives the count of animals in care', () => {
    const old = recordFile([
      ...month('2021-01', 1),
      intake('X', '2021-01-02'),
      intake('Y', '2021-01-02'),
      ...month('2021-02', 20),
    ]);
    const next = recordFile(
      [intake('P', '2021-02-10'), outcome('Q', '2021-02-10'), ...month('2021-03', 1)],
      'next',
    );
    const snapshot = snapshotOf(old, next);
    expect(['2021-02-09', '2021-02-10'].map((day) => figure(snapshot, `in_care&to=${day}`).value)).toEqual([
      2, 1,
    ]);
  });
});

test('each source has its own whole months', () => {
  const months = (source, ...days) =>
    recordFile(
      days.map((day, at) => intake(`A${at}`, day)),
      source,
    );
  const snapshot = snapshotOf(
    months('main', '2021-01-01', '2021-01-31', '2021-02-10'),
    months('next', '2021-02-11', '2021-03-05', '2021-03-06', '2021-03-31'),
  );
  expect(table(snapshot, 'measure=avg_monthly_intakes&by=source')).toEqual([
    ['main', 2],
    ['next', 3],
  ]);
  expect(figure(snapshot, 'avg_monthly_intakes').value).toBe(7 / 3);
});

test('the rest are worked out together, not averaged', () => {
  expect(table(SHELTER, 'measure=avg_days&by=outcome', { keep: { outcome: ['died'] } })).toEqual([
    ['died', 6],
    ['(all others)', 36 / 5],
  ]);
});

describe('for any shelter', () => {
  const anySnapshot = fc
    .array(anyFile(), { minLength: 1, maxLength: 3 })
    .map((files) => snapshotOf(...files));
  const additive = MEASURE_NAMES.filter((name) => MEASURES[name].additive);

  test('parts add up to the whole, by every dimension', () => {
    fc.assert(
      fc.property(anySnapshot, (snapshot) => {
        for (const name of [...additive, 'in_care']) {
          const whole = figure(snapshot, name).value ?? 0;
          for (const by of DIMENSION_NAMES.slice(
            name === 'in_care' ? DIMENSION_NAMES.indexOf('animal_type') : 0,
          )) {
            if ((name === 'care_days' && by === 'hour') || (name === 'in_care' && by === 'source')) continue;
            const parts = table(snapshot, `measure=${name}&by=${by}`).reduce(
              (sum, [, value]) => sum + value,
              0,
            );
            expect(parts, `${name} by ${by}`).toBe(whole);
          }
        }
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  test('a count is as long as its list, and care days are the sum of each day in care', () => {
    fc.assert(
      fc.property(anySnapshot, fc.integer({ min: 0, max: 20 }), (snapshot, days) => {
        const scope = {
          from: toDay(2021, 1, 21),
          to: toDay(2021, 1, 21 + days),
          filters: { animal_type: ['Dog', 'Cat'] },
        };
        const value = (name, more = {}) =>
          runQuery(snapshot, { measures: [name], ...scope, ...more })[0].figures[name].value ?? 0;
        for (const name of [...additive.filter((each) => each !== 'care_days'), 'in_care']) {
          expect(staysBehind(snapshot, { measures: [name], ...scope }).length, name).toBe(value(name));
        }
        const daily = Array.from({ length: days + 1 }, (_, day) =>
          value('in_care', { to: scope.from + day }),
        );
        expect(value('care_days')).toBe(daily.reduce((sum, count) => sum + count));
      }),
      { seed: 2, numRuns: 60 },
    );
  });
});

test('every measure by every dimension is answered, or refused with a reason', () => {
  const refused = MEASURE_NAMES.flatMap((name) =>
    DIMENSION_NAMES.flatMap((by) => {
      try {
        const figures = ask(SHELTER, `measure=${name}&by=${by}`).map((group) => group.figures[name]);
        return figures.length > 0 && figures.every((f) => Number.isFinite(f.value) || f.unknown)
          ? []
          : [`${name} ${by} wrong`];
      } catch (error) {
        return [`${name} ${by} ${error.status}`];
      }
    }),
  );
  expect(refused).toEqual([
    'avg_monthly_intakes week 422',
    'avg_monthly_intakes day 422',
    'in_care hour 422',
    'care_days hour 422',
    'avg_population hour 422',
  ]);
});
