import { describe, expect, test } from 'vitest';
import { categoryHeadline } from '../category-headline';
import { mixOverTime } from '../mix-over-time';
import { contextOf, type TestStay } from '../testing';
import { valuesByRow } from '../testing-values';
import { intakeToOutcome } from './flow';
import { followUpRate } from './follow-up-rates';
import { outcomeLabels } from './labels';
import { liveRateByGroup, liveRates, liveRatesOverTime } from './live-rates';

const JANUARY = { in: '2024-01-01', out: '2024-01-01' };
const DECEMBER = { in: '2024-12-31', out: '2024-12-31' };
const ADOPTED = { outcome_label: 'Adoption', age_group: 'baby' };

/** 20 dogs and cats: 17 live, 2 euthanized and 1 died. Then 5 bats, all euthanized. */
const STAYS: TestStay[] = [
  { ...JANUARY, ...ADOPTED, times: 8 },
  { ...JANUARY, ...ADOPTED, times: 2, returned: 1, outcome_subtype: 'Foster' },
  { ...DECEMBER, times: 4, age_group: 'senior', outcome: 'return_to_owner', outcome_label: 'RTO' },
  {
    ...DECEMBER,
    times: 3,
    age_group: 'senior',
    animal_type: 'Cat',
    intake: 'owner_surrender',
    outcome: 'transfer',
    outcome_label: 'Transfer',
  },
  { ...DECEMBER, times: 2, age_group: 'senior', outcome: 'euthanasia', outcome_label: 'Euthanasia' },
  { ...DECEMBER, age_group: 'senior', outcome: 'died', outcome_label: 'Died' },
  {
    ...DECEMBER,
    times: 5,
    animal_type: 'Other',
    intake: 'wildlife',
    outcome: 'euthanasia',
    outcome_label: 'Euthanasia',
  },
];
const OUTCOMES_ONLY = STAYS.map((stay) => ({ ...stay, in: undefined, intake: '' }));

describe('the mix', () => {
  test('is counted by the chosen step, with zero for a covered quarter without outcomes', () => {
    const view = mixOverTime(contextOf(STAYS, 'step=quarter'), 'outcome');
    expect(view.data.series.map(({ label }) => label)).toEqual([
      'Adoption',
      'Return to owner',
      'Transfer',
      'Euthanasia',
      'Died in care',
    ]);
    expect(valuesByRow(view)).toEqual({
      'Q1 2024': [10, 0, 0, 0, 0],
      'Q2 2024': [0, 0, 0, 0, 0],
      'Q3 2024': [0, 0, 0, 0, 0],
      'Q4 2024': [0, 4, 3, 7, 1],
    });
    expect(view.answer).toBe('The most common outcome is adoption: 10 of 25 outcomes (40.0%).');
  });

  test('goes down to the shelter’s labels and subtypes', () => {
    const view = outcomeLabels(contextOf(STAYS, 'detail=subtype'));
    expect(valuesByRow(view)).toMatchObject({
      'Adoption · Foster': [2, 0.08],
      'RTO · no subtype (Return to owner)': [4, 0.16],
    });
    expect(Object.fromEntries(new URLSearchParams(view.data.rows[0].filter))).toEqual({
      outcome: 'adoption',
      outcome_label: 'Adoption',
      outcome_subtype: '(blank)',
    });
  });

  test('a category’s headline never escapes the page’s filter', () => {
    const returns = (search: string): string[] =>
      categoryHeadline(contextOf(STAYS, search), 'Returns', {
        kind: 'outcome',
        value: 'return_to_owner',
      }).map(({ value }) => value);
    expect(returns('')).toEqual(['4']);
    expect(returns('outcome=adoption')).toEqual([]);
  });
});

describe('the live rates', () => {
  test('are of dogs and cats, each by its own formula', () => {
    const view = liveRates(contextOf(STAYS));
    expect(valuesByRow(view)).toEqual({
      'Live release rate': [17 / 20],
      'Live outcome rate': [17 / 19],
      'Save rate': [17 / 20],
      'ASPCA live release rate': [17 / 20],
    });
    expect(view.answer).toBe('The live release rate for dogs and cats is 85.0%. No rate reaches 90%.');
  });

  test('follow the reader’s choice of type, and flag a small group', () => {
    expect(liveRates(contextOf(STAYS, 'animal_type=Other')).answer).toBe(
      'The live release rate for other animals is 0.0%. That rests on too few animals to trust.',
    );
  });

  test('that need intakes are unknown without them, and say why', () => {
    const view = liveRates(contextOf(OUTCOMES_ONLY));
    expect(valuesByRow(view)).toMatchObject({ 'Live release rate': [0.85], 'Save rate': [null] });
    expect(view.formulas[2].unknown).toMatch(/both intakes and outcomes/);
  });

  test('have a trend', () => {
    expect(liveRatesOverTime(contextOf(STAYS)).answer).toBe(
      'For dogs and cats, the live release rate fell from 100.0% in Jan 2024 to 70.0% in Dec 2024.',
    );
  });

  test('are split by age for dogs and cats, and by type for all', () => {
    expect(liveRateByGroup(contextOf(STAYS)).answer).toBe(
      'Among dogs and cats, the live release rate is lowest for “Senior (8 or older)”, at 70.0%, and highest for “Baby (up to 5 months)”, at 100.0%.',
    );
    const byType = liveRateByGroup(contextOf(STAYS, 'rate_by=animal_type'));
    expect(valuesByRow(byType)).toEqual({ Dog: [14 / 17], Cat: [1], Other: [0] });
    expect(byType.answer).toBe(
      'The live release rate is 82.4% for “Dog”. Groups too small to trust are not ranked.',
    );
  });
});

test('reclaims are of strays, and returns of adoptions old enough to follow', () => {
  expect(followUpRate(contextOf(STAYS), 'reclaim_rate').answer).toMatch(
    /^Of 17 strays, 23\.5% went back to an owner\./,
  );
  const withRecent = contextOf([...STAYS, { ...DECEMBER, times: 10 }]);
  expect(followUpRate(withRecent, 'adoption_return_rate').answer).toMatch(
    /^Of 10 adoptions, 20\.0% ended in a return within 90 days\./,
  );
  expect(followUpRate(contextOf(STAYS, 'from=2024-12-01'), 'adoption_return_rate')).toMatchObject({
    missing: true,
    answer: expect.stringContaining('followed by 90 days'),
  });
});

test('the flow holds every intake, and its commonest path is one that ended', () => {
  const view = intakeToOutcome(contextOf([...STAYS, { in: '2024-12-31', times: 15 }]));
  expect(valuesByRow(view)).toEqual({
    Stray: [10, 4, 0, 2, 1, 15],
    'Owner surrender': [0, 0, 3, 0, 0, 0],
    Wildlife: [0, 0, 0, 5, 0, 0],
  });
  expect(view.answer).toBe('The most common path is from stray to adoption: 25.0% of 40 intakes.');
});

test.each([
  ['outcomes only', OUTCOMES_ONLY, /needs intakes/],
  ['no kinds of intake', STAYS.map((stay) => ({ ...stay, intake: 'unclassified' })), /why animals came in/],
])('with %s, the views that need them say so and hold no figure', (_, stays, reason) => {
  const context = contextOf(stays, 'rate_by=intake');
  const views = [
    intakeToOutcome(context),
    liveRateByGroup(context),
    followUpRate(context, 'reclaim_rate'),
    followUpRate(context, 'adoption_return_rate'),
  ];
  for (const view of views)
    expect(view).toMatchObject({ missing: true, answer: expect.stringMatching(reason), data: { rows: [] } });
});
