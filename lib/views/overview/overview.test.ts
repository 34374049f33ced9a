import { describe, expect, it } from 'vitest';
import { parseQuery } from '@/lib/analytics/query-url';
import { staysBehind } from '@/lib/analytics/run-query';
import { coverageWords } from '../coverage-words';
import { filterState } from '../filter-state';
import { headline, headlineRate } from '../headline';
import { animalsHref } from '../links';
import { contextOf, type TestStay } from '../testing';
import { viewSheet } from '../view-sheet';
import { adoptionsByType } from './adoptions-by-type';
import { busyMonths } from './busy-months';
import { inAndOut } from './in-and-out';
import { stayByBreed } from './stay-by-breed';
import { stayByType } from './stay-by-type';
import { stayByYear } from './stay-by-year';

const VIEWS = [stayByType, stayByBreed, stayByYear, inAndOut, busyMonths, adoptionsByType];

/** Covers January 1, 2022 to March 10, 2024. Dogs stay 0, 10, 20 and 0 days; cats 4; the one bird 30. */
const SHELTER: TestStay[] = [
  { in: '2022-01-01', out: '2022-01-01', breed: 'Beagle', times: 10 },
  { in: '2022-06-01', out: '2022-06-11', breed: 'Beagle', times: 10 },
  { in: '2023-05-01', out: '2023-05-21', breed: 'Boxer', times: 20, outcome: 'euthanasia' },
  { in: '2023-07-01', out: '2023-07-05', breed: 'Siamese', times: 25, animal_type: 'Cat' },
  { in: '2023-08-01', out: '2023-08-31', breed: 'Parrot', animal_type: 'Bird', outcome: 'died' },
  { in: '2023-12-01', times: 4 },
  { in: '2024-03-10', out: '2024-03-10', breed: 'Pug', times: 10 },
];
const OUTCOMES_ONLY: TestStay[] = [
  { out: '2023-01-01', times: 3 },
  { out: '2023-12-31', times: 2 },
];

describe('stay by type', () => {
  it('keeps a group too small to trust from leading', () => {
    const { answer, data } = stayByType(contextOf(SHELTER));
    expect(answer).toBe('Dogs stay 10 days on average, and cats 4 days. Birds have too few stays to rank.');
    expect(data.rows.map(({ label, cells }) => [label, cells[0].base, cells[0].small])).toEqual([
      ['Bird', 1, true],
      ['Dog', 50, undefined],
      ['Cat', 25, undefined],
    ]);
  });

  it('names a rarer type that stays longest, with its count', () => {
    const goats = { in: '2023-02-01', out: '2023-03-03', animal_type: 'Livestock', times: 12 };
    expect(stayByType(contextOf([...SHELTER, goats])).answer).toContain(
      'Livestock stay longest: 30 days, from 12 stays.',
    );
  });

  it('ranks nothing with one type, or a tie', () => {
    expect(stayByType(contextOf(SHELTER, 'animal_type=Cat&stat=median')).answer).toBe(
      'Cats stay 4 days at the median.',
    );
    const tied = ['Dog', 'Cat'].map((animal_type) => ({
      in: '2023-01-01',
      out: '2023-01-02',
      animal_type,
      times: 10,
    }));
    expect(stayByType(contextOf([...tied, { in: '2023-01-02' }])).answer).toBe(
      'Dogs and cats stay 1 day on average.',
    );
  });
});

describe('stay by breed', () => {
  it.each([
    ['', 'Of 3 breeds with at least 20 stays, Boxer (Dog) stays longest: 20 days on average.'],
    [
      'breed_order=shortest',
      'Of 3 breeds with at least 20 stays, Siamese (Cat) stays shortest: 4 days on average.',
    ],
    ['breed_min=1', 'Of 5 breeds, Parrot (Bird) stays longest: 30 days on average.'],
    [
      'breed_search=BEAG',
      'Beagle (Dog) is the only breed matching “BEAG” with at least 20 stays: 5 days on average.',
    ],
    ['breed_search=wolf', 'No breed matches “wolf”. Try fewer letters.'],
    [
      'breed_min=50',
      'No breed has 50 completed stays here. Choose a smaller group size, or a longer period.',
    ],
  ])('?%s', (search, answer) => {
    expect(stayByBreed(contextOf(SHELTER, search)).answer).toBe(answer);
  });

  it('shows 25 at a time, and the last page for one past the end', () => {
    const breeds = Array.from({ length: 27 }, (_, days) => ({
      in: '2023-01-01',
      out: `2023-01-${String(days + 1).padStart(2, '0')}`,
      breed: `B${days}`,
    }));
    const labels = (search: string): string[] =>
      stayByBreed(contextOf(breeds, `breed_min=1&${search}`)).data.rows.map(({ label }) => label);
    expect(labels('')).toHaveLength(25);
    expect(labels('breed_page=9')).toEqual(['B1 (Dog)', 'B0 (Dog)']);
  });
});

it('compares whole years of intake only', () => {
  expect(stayByYear(contextOf(SHELTER)).answer).toBe(
    'Dogs taken in during 2023 stayed 20 days on average, against 5 days in 2022. Cats taken in during 2023 stayed 4 days on average.',
  );
});

describe('in and out', () => {
  it('answers for the last whole year, and marks the partial one in the download too', () => {
    const view = inAndOut(contextOf(SHELTER));
    expect(view.answer).toBe(
      'In 2023, the latest year with whole counts of both, 50 animals came in and 46 went out: 4 more in than out.',
    );
    expect(viewSheet(view, { name: 'Test', synthetic: false }).rows).toEqual([
      ['2022', 20, 20, ''],
      ['2023', 50, 46, ''],
      ['2024', 10, 10, 'Intakes: partial period; Outcomes: partial period'],
    ]);
  });

  it('names the days of a year that the period cuts short', () => {
    expect(inAndOut(contextOf(SHELTER, 'from=2023-07-01&to=2023-12-31')).answer).toBe(
      'In Jul – Dec 2023, 30 animals came in and 26 went out: 4 more in than out.',
    );
  });

  it('leaves unknown intakes a gap', () => {
    const { answer, data } = inAndOut(contextOf(OUTCOMES_ONLY));
    expect(answer).toBe('In 2023, 5 animals went out. The files have no whole count of intakes.');
    expect(data.rows[0].cells.map(({ value }) => value)).toEqual([null, 5]);
  });

  it('cuts a year that is clicked to the period already chosen', () => {
    const { data } = inAndOut(contextOf(SHELTER, 'from=2022-06-01&to=2023-06-30'));
    expect(data.rows.map(({ filter }) => filter)).toEqual([
      'from=2022-06-01&to=2022-12-31',
      'from=2023-01-01&to=2023-06-30',
    ]);
  });
});

describe('busy months', () => {
  const year = (counts: number[]): TestStay[] =>
    counts.map((times, month) => ({
      in: month === 11 ? '2023-12-31' : `2023-${String(month + 1).padStart(2, '0')}-01`,
      times,
    }));

  it('marks three of each, and a month that ties with the third', () => {
    expect(busyMonths(contextOf(year([2, 3, 5, 6, 12, 11, 10, 10, 7, 6, 5, 4]))).answer).toBe(
      'By intakes in an average month, the busiest are May (12), June (11), July (10) and August (10); the slowest are January (2), February (3) and December (4).',
    );
  });

  it('ranks by the mean unless asked for totals', () => {
    const stays = [...year([7, 3, 5, 6, 12, 11, 10, 6, 7, 6, 5, 4]), { in: '2024-01-31', times: 7 }];
    const january = (search: string): unknown[] => {
      const [{ cells, mark }] = busyMonths(contextOf(stays, search)).data.rows;
      return [cells[0].value, mark];
    };
    expect([january(''), january('months=total')]).toEqual([
      [7, undefined],
      [14, 'Busiest'],
    ]);
  });

  it('counts each whole month once behind the mean', () => {
    expect(busyMonths(contextOf(SHELTER)).basis).toEqual({ avg_monthly_intakes: '26 whole months' });
  });

  it('leaves a month that the data cuts short out of a ranking by totals', () => {
    const stays = [{ in: '2023-01-01', times: 9 }, { in: '2023-02-01', times: 5 }, { in: '2023-03-02' }];
    expect(busyMonths(contextOf(stays, 'months=total&from=2023-01-01&to=2023-03-31')).answer).toBe(
      'By intakes in all, the busiest is January (9); the slowest is February (5).',
    );
  });

  it('marks none when all are equal', () => {
    expect(busyMonths(contextOf(year(Array<number>(12).fill(4)))).answer).toBe(
      'No month stands out: each has 4 intakes in an average month.',
    );
  });
});

describe('adoptions', () => {
  it('gives the count, the share and the rate', () => {
    expect(adoptionsByType(contextOf(SHELTER)).answer).toBe(
      'Dogs have the most adoptions: 30, or 54.5% of all. Cats have the highest adoption rate, 100.0%.',
    );
  });

  it('names a tie', () => {
    const stays = ['Dog', 'Cat'].map((animal_type) => ({ out: '2023-01-01', animal_type, times: 2 }));
    expect(adoptionsByType(contextOf(stays)).answer).toBe(
      'Dogs and cats tie for the most adoptions: 2 each, or 50.0% of all.',
    );
  });
});

describe('headline figures', () => {
  it('gives the rate of dogs and cats, and says so', () => {
    expect(headlineRate(contextOf(SHELTER))).toMatchObject({
      value: '73.3%',
      note: 'Dogs and cats, 75 outcomes',
    });
  });

  it('compares whole periods', () => {
    const { change } = headline(contextOf(SHELTER, 'from=2023-01-01&to=2023-12-31&compare=year'), 'intakes');
    expect(change).toMatchObject({ text: 'Up 150.0%', against: 'from 20 in 2022' });
  });

  it('warns that intakes are short when their file ends before the outcomes’', () => {
    const context = contextOf([
      { in: '2022-01-01', out: '2022-01-01' },
      { in: '2022-12-31' },
      { out: '2023-12-31' },
    ]);
    expect(headline(context, 'intakes')).toMatchObject({
      value: '2',
      partial: 'No intakes on file for 2023',
    });
    expect(headline(context, 'outcomes').partial).toBeUndefined();
    expect(coverageWords(context.snapshot)?.gaps).toEqual(['The files have no intakes for 2023.']);
  });

  it('shows no zero for what the files lack', () => {
    expect(headline(contextOf(OUTCOMES_ONLY), 'intakes').value).toBe('—');
  });
});

it('says what is missing instead of drawing zeros', () => {
  expect(VIEWS.map((view) => view(contextOf(OUTCOMES_ONLY)).missing)).toEqual([
    true,
    true,
    true,
    undefined,
    true,
    undefined,
  ]);
  expect(stayByType(contextOf(OUTCOMES_ONLY)).answer).toBe(
    'This needs intakes, and the files have none. An admin can upload them.',
  );
  expect(busyMonths(contextOf(SHELTER, 'from=2030-01-01')).answer).toBe(
    'The files have no intakes for this period.',
  );
  for (const search of ['from=2030-01-01&to=2030-12-31', 'breed=Wolf']) {
    expect(VIEWS.map((view) => view(contextOf(SHELTER, search)).missing)).toEqual(VIEWS.map(() => true));
  }
});

it.each(['', 'from=2022-03-01&to=2023-07-02&animal_type=Dog', 'from=2023-01-01&to=2023-12-31&compare=year'])(
  'every count leads to as many animals, at ?%s',
  (search) => {
    const context = contextOf(SHELTER, `months=total&breed_min=1&${search}`);
    const links = VIEWS.map((view) => view(context)).flatMap(({ query, data }) =>
      data.rows.flatMap((row) =>
        row.cells.flatMap((cell, index) => {
          const href = animalsHref('test', query, row, data.series[index]);
          return href && cell.value !== null ? [{ href, count: cell.base ?? cell.value }] : [];
        }),
      ),
    );
    expect(links.length).toBeGreaterThan(10);
    for (const { href, count } of links) {
      expect(
        staysBehind(context.snapshot, parseQuery(new URLSearchParams(href.split('?')[1]))),
        href,
      ).toHaveLength(count);
    }
  },
);

it('gives each filter a chip that removes only itself', () => {
  expect(
    filterState(
      contextOf(
        SHELTER,
        'from=2023-01-01&to=2023-12-31&animal_type=Dog&animal_type=Cat&outcome=return_to_owner',
      ),
    ).chips,
  ).toEqual([
    { label: '2023', change: 'from=&to=' },
    { label: 'Animal type: Dog', change: 'animal_type=Cat' },
    { label: 'Animal type: Cat', change: 'animal_type=Dog' },
    { label: 'Outcome: Return to owner', change: 'outcome=' },
  ]);
});

it('refuses a switch that it does not know', () => {
  expect(() => stayByType(contextOf(SHELTER, 'stat=mode'))).toThrow(
    '"mode" is not a value of stat. Use one of: average, median.',
  );
});
