import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DIMENSION_NAMES } from '@/lib/analytics/dimensions';
import { MEASURE_NAMES } from '@/lib/analytics/measures';
import { toDay } from '@/lib/domain/time';
import { makeSeries } from '@/lib/series/series';
import { animalsHref } from '@/lib/views/links';
import { contextOf } from '@/lib/views/testing';
import { valuesByRow } from '@/lib/views/testing-values';
import { correlation } from './relation';
import { checkChart, savedChart } from './saved-chart';
import { ask, pageOf } from './testing';
import { VIEW_NAMES } from './view-kinds';

/** Stays of 2, 4, 10, 30 and 0 days, from January 1 to March 31. */
const { snapshot } = contextOf([
  { in: '2024-01-01', out: '2024-01-01', breed: 'Rex', animal_type: 'Cat', times: 2 },
  { in: '2024-01-10', out: '2024-01-12', breed: 'Beagle', times: 20 },
  { in: '2024-02-01', out: '2024-02-05', breed: 'Boxer', times: 12 },
  { in: '2024-02-10', out: '2024-02-20', breed: 'Corgi', times: 9 },
  { in: '2024-03-01', out: '2024-03-31', breed: 'Dingo', outcome: 'transfer' },
  { in: '2024-03-31', out: '2024-03-31', breed: 'Rex', animal_type: 'Cat', times: 6 },
]);
const view = (search, series?) => ask(snapshot, search, series).view;
const column = (search, series?, at = 0) =>
  view(search, series).data.rows.map(({ label, cells }) => [label, cells[at].value]);

const facts = { synthetic: false };
const SERIES = [
  makeSeries(
    { ...facts, key: 'people', name: 'Population', unit: 'residents', grain: 'year', rule: 'last' },
    [[2024, 5000]],
  ),
  makeSeries({ ...facts, key: 'rain', name: 'Rain', unit: 'mm', grain: 'month', rule: 'sum' }, [
    [2024 * 12, 11],
    [2024 * 12 + 2, 0],
  ]),
  makeSeries(
    { ...facts, key: 'heat', name: 'Heat', unit: '', grain: 'day', rule: 'mean' },
    Array.from({ length: 91 }, (_, day) => [toDay(2024, 1, 1 + day), day === 9 ? 40 : 10]),
  ),
];

describe('groups', () => {
  test('the rest of an average is worked out from its stays', () => {
    expect(column('measure=avg_days&by=breed&top=2')).toEqual([
      ['Beagle', 2],
      ['Boxer', 4],
      ['All others', (9 * 10 + 30) / 18],
    ]);
  });

  test('a ranking of averages folds the small groups, and says so', () => {
    const ranked = view('measure=avg_days&by=breed&sort=highest');
    expect(ranked.data.rows.map(({ label }) => label)).toEqual(['Boxer', 'Beagle', 'All others']);
    expect(ranked.cautions).toEqual(['“All others” is 3 groups, each with fewer than 10 completed stays.']);
    expect(ranked.answer).toBe('Of the groups shown, the average stay is highest for “Boxer”, at 4 days.');
    expect(view('measure=avg_days&by=breed&sort=highest&min=1').data.rows[0]).toMatchObject({
      label: 'Dingo',
      cells: [{ value: 30, small: true }],
    });
  });

  test('a period with too few stays is a gap, but a count is never hidden', () => {
    const months = view('measure=avg_days,outcomes&by=month&min=10');
    expect(valuesByRow(months)).toEqual({
      'Jan 2024': [40 / 22, 22],
      'Feb 2024': [138 / 21, 21],
      'Mar 2024': [null, 7],
    });
    expect(months.cautions).toEqual(['Hidden for resting on fewer than 10 completed stays: 1 figure.']);
  });

  test('one group stands against all the others', () => {
    expect(view('measure=median_days&by=breed&apart=boxer').answer).toBe(
      'The median stay is 4 days for “Boxer”, against 2 days for all others.',
    );
    expect(view('measure=intakes&by=breed&find=zz')).toMatchObject({
      missing: true,
      answer: expect.stringMatching(/No group matches “zz”/),
    });
  });

  test('a count is quoted as a share of everything, the rest included', () => {
    expect(view('measure=intakes&by=breed&top=1').answer).toBe('“Beagle” has 20 of 50 intakes (40.0%).');
  });

  test('the busiest days keep the others as a row', () => {
    expect(column('measure=intakes&by=day&sort=highest&top=2')).toEqual([
      ['Jan 10, 2024', 20],
      ['Feb 1, 2024', 12],
      ['All others', 18],
    ]);
  });

  test('a pivot table’s totals are counted afresh', () => {
    expect(valuesByRow(view('measure=avg_days&by=animal_type,outcome&view=pivot'))).toEqual({
      Dog: [178 / 41, 30, 208 / 42],
      Cat: [0, null, 0],
      All: [178 / 49, 30, 208 / 50],
    });
  });

  test('a cell leads to its animals, and the rest to none', () => {
    const { query, data } = view('measure=intakes&by=breed&top=1&outcome=adoption');
    expect(data.rows.map((row) => animalsHref('s', query, row, data.series[0]))).toEqual([
      '/s/s/animals?outcome=adoption&breed=Beagle&measure=intakes',
      null,
    ]);
  });
});

describe('views', () => {
  test.each([
    ['measure=intakes', 'figure'],
    ['measure=intakes&by=breed', 'bars'],
    ['measure=intakes&by=day', 'line'],
    ['measure=intakes&by=month,animal_type', 'stacked'],
    ['measure=avg_days&by=month,animal_type', 'line'],
    ['measure=intakes&by=weekday,month_of_year', 'heat'],
  ])('%s is shown as %s', (search, kind) => expect(ask(snapshot, search).kind).toBe(kind));

  test.each([
    'measure=avg_days&by=breed&view=pie',
    'measure=in_care&by=month&view=pie',
    'measure=adoption_rate&by=month,breed&view=stacked',
    'measure=median_days&by=month,breed&view=area',
    'measure=in_care&by=breed,month&view=share',
  ])('%s is not drawn as parts of a whole', (search) => {
    const { kind, view } = ask(snapshot, search);
    expect(['pie', 'stacked', 'share', 'area']).not.toContain(kind);
    expect(view.cautions[0]).toMatch(/not parts that add up/);
  });

  test('shares are answered with shares, of groups large enough to have one', () => {
    // March is lower, at 1 of 7.
    expect(view('measure=intakes&by=month,animal_type&view=share').answer).toBe(
      'Leaving out small groups, the share of “Dog” is highest for Feb 2024, at 100.0%, and lowest for Jan 2024, at 90.9%.',
    );
  });

  test('each unit has an axis of its own', () => {
    const { panels } = view('measure=intakes,median_days,outcomes,care_days&by=month').drawing;
    expect(panels.map(({ series }) => series.map(({ label }) => label))).toEqual([
      ['Intakes', 'Outcomes'],
      ['Median stay'],
      ['Care days'],
    ]);
  });

  test('many periods become the rows', () => {
    expect(view('measure=intakes&by=animal_type,day').data.heading).toBe('Day');
  });

  test.each(['top=0', 'min=x', 'view=donut', 'sort=up', 'by=year,breed,sex'])('%s is refused', (wrong) => {
    expect(() => view(`measure=intakes&${wrong}`)).toThrow(/Use|Remove/);
  });
});

describe('comparison', () => {
  const MARCH = 'from=2024-03-01&to=2024-03-31&compare=previous';

  test('keeps a group that has fallen to none', () => {
    expect(
      valuesByRow(view(`measure=intakes&by=animal_type&from=2024-02-01&to=2024-02-29&compare=previous`)),
    ).toEqual({
      Dog: [21, 1, 20],
      Cat: [0, 0, 2],
    });
  });

  test('sets each period beside the one in its place', () => {
    expect(valuesByRow(view(`measure=intakes&by=month&${MARCH}`))).toEqual({ 'Mar 2024': [7, 21] });
    expect(valuesByRow(view(`measure=intakes&by=day&${MARCH}`))['Mar 10, 2024']).toEqual([0, 9]);
  });

  test('sets no earlier day beside two', () => {
    const days = valuesByRow(view(`measure=intakes&by=day&${MARCH}`));
    expect([29, 30, 31].map((day) => days[`Mar ${day}, 2024`][1])).toEqual([0, null, null]);
  });

  test('says why there is none', () => {
    expect(view('measure=intakes&by=breed&from=2024-03-01&to=2024-03-31&compare=year').cautions).toEqual([
      'Not compared with March 2023: the files do not cover both periods in full.',
    ]);
  });
});

describe('a context series', () => {
  test('lies over a chart with its gaps, and changes no row', () => {
    const over = view('measure=intakes&by=month&series=rain', SERIES);
    expect(valuesByRow(over)).toEqual({ 'Jan 2024': [22, 11], 'Feb 2024': [21, null], 'Mar 2024': [7, 0] });
    expect(over.drawing.overlay).toBe(true);
    expect(over.cautions[0]).toMatch(/^“Rain” is missing for 1 row of 3/);
  });

  test('divides counts', () => {
    const per = view('measure=intakes&by=animal_type&series=people&series_as=per', SERIES);
    expect(per.question).toBe('Intakes per 1,000 residents by animal type');
    expect(valuesByRow(per)).toEqual({ Dog: [8.4, 5000], Cat: [1.6, 5000] });
    expect(per.data.rows[0].cells[0].base).toBe(42);
  });

  test('gives no figure where it is missing or zero', () => {
    expect(column('measure=intakes&by=month&series=rain&series_as=per&per=1', SERIES)).toEqual([
      ['Jan 2024', 2],
      ['Feb 2024', null],
      ['Mar 2024', null],
    ]);
  });

  test('divides by a yearly level in each month, but by no total of a month that the dates cut', () => {
    const per = 'measure=intakes&by=month&series_as=per&from=2024-01-05&to=2024-02-29';
    expect(view(`${per}&series=people`, SERIES).data.rows.map(({ cells }) => cells[0])).toEqual([
      { value: 4, base: 20, partial: true },
      { value: 4.2, base: 21 },
    ]);
    expect(view(`${per}&series=rain`, SERIES).missing).toBe(true);
  });

  test.each(['avg_monthly_intakes', 'avg_population', 'in_care'])('divides %s by no total', (measure) => {
    const per = `measure=${measure}&from=2024-01-01&to=2024-02-02&series_as=per`;
    expect(view(`${per}&series=rain`, SERIES).answer).toMatch(/^“Rain” adds up over a period/);
    expect(view(`${per}&series=people`, SERIES).missing).toBeFalsy();
  });

  test('divides no rate, and must exist', () => {
    expect(view('measure=adoption_rate&series=people&series_as=per', SERIES).answer).toMatch(/Only counts/);
    expect(view('measure=intakes&series=gone', SERIES)).toMatchObject({ missing: true });
  });

  test('is plotted against', () => {
    const { kind, view } = ask(snapshot, 'measure=intakes&by=day&series=heat&series_as=against', SERIES);
    // One hot day, with 20 intakes: (20 − 50/91) ÷ √((666 − 50²/91) × 90/91).
    expect([kind, view.answer]).toEqual([
      'scatter',
      expect.stringMatching(/^Over 91 whole days, .* higher .*correlation 0\.77/),
    ]);
    expect(
      correlation([
        [1, 6],
        [2, 4],
        [3, 2],
      ]),
    ).toBe(-1);
    expect(
      correlation([
        [1, 0.1],
        [2, 0.1],
        [3, 0.1],
      ]),
    ).toBeNull();
  });
});

describe('a saved chart', () => {
  const CHART = 'measure=intakes&by=breed&breed=Beagle&breed=Boxer&breed=Corgi&to=2024-01-31';
  const under = (page) => savedChart(pageOf(snapshot, page), CHART, [], 'cell');

  test('takes the page’s period, and both its own filters and the page’s', () => {
    expect(under('').data.rows.map(({ label }) => label)).toEqual(['Beagle']);
    expect(valuesByRow(under('from=2024-02-01&breed=boxer&breed=Rex'))).toEqual({ Boxer: [12, 1] });
    expect(under('breed=Rex')).toMatchObject({
      id: 'cell',
      missing: true,
      answer: expect.stringMatching(/filter on breed/),
    });
  });

  test('keeps only its own parameters', () => {
    expect(checkChart('measure=intakes&notebook=7&view=bars&by=')).toBe('measure=intakes&view=bars');
    expect(() => checkChart('by=year')).toThrow(/Say what to count/);
  });
});

test('any question gets an answer or a reason, and never a broken figure', () => {
  const some = (param, values, maxLength) =>
    fc.subarray(values, { maxLength }).map((chosen) => `${param}=${chosen}`);
  const one = (...texts) => fc.constantFrom('', ...texts);
  const question = fc.tuple(
    some('measure', MEASURE_NAMES, 2).filter((text) => text !== 'measure='),
    fc.shuffledSubarray(DIMENSION_NAMES, { maxLength: 2 }).map((by) => `by=${by}`),
    one(...Object.keys(VIEW_NAMES).map((kind) => `view=${kind}`)),
    one('sort=highest', 'sort=lowest', 'sort=name'),
    one('top=1', 'top=2&columns=1', 'min=10', 'min=1000', 'find=e', 'apart=Dog'),
    one('from=2024-03-01&to=2024-03-31&compare=previous', 'from=2030-01-01', 'animal_type=Bird'),
    one(
      'series=heat',
      'series=heat&series_as=against',
      'series=rain&series_as=per',
      'series=people&series_as=per',
    ),
  );
  fc.assert(
    fc.property(question, (parts) => {
      const { answer, cautions, data, drawing } = view(parts.join('&'), SERIES);
      expect(`${answer} ${cautions ?? ''}`).toMatch(/\.\s*$/);
      expect(`${answer} ${cautions ?? ''}`).not.toMatch(/NaN|undefined|Infinity|∞|—/);
      for (const { cells } of data.rows) {
        expect(cells.filter(({ value }) => value === null || Number.isFinite(value))).toHaveLength(
          data.series.length,
        );
      }
      for (const { series } of drawing?.panels ?? []) expect(series.length).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 1000 },
  );
}, 60_000);
