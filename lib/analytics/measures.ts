import { LIVE_OUTCOMES, type OutcomeCategory } from '@/lib/domain/vocabulary';
import type { SurvivalStep, UnknownReason } from './answer';
import type { OutcomeCounts, Tallies, TallyName } from './tallies/tally';
import { kaplanMeier, medianOfCurve } from './survival';

/** What a formula gives: a value or the reason that there is none, and the count behind it. */
export interface Result {
  value: number | UnknownReason;
  base: number;
  curve?: () => SurvivalStep[];
}

export interface Measure {
  label: string;
  formula: string;
  leftOut: string;
  datedBy: string;
  format: 'count' | 'days' | 'rate' | 'mean';
  better?: 'higher' | 'lower';
  /** Whether the groups of any dimension add up to the whole. */
  additive: boolean;
  /** What the count behind it counts. */
  baseNoun: string;
  /** The tallies that it is worked out from. The first decides its coverage and the stays behind it. */
  needs: readonly TallyName[];
  compute: (tallies: Tallies) => Result;
  /** Of a count of some outcomes only: which. */
  outcomes?: readonly OutcomeCategory[];
}

function count(value: number): Result {
  return { value, base: value };
}

function ratio(top: number, bottom: number): Result {
  return { value: bottom === 0 ? 'nothing_to_count' : top / bottom, base: bottom };
}

/** One unknown word for euthanasia can move a rate by ten points, so a rate won't rest on many. */
function unlessUnclassified(unclassified: number, records: number, result: Result): Result {
  return unclassified > 5 && unclassified > 0.02 * records ? { ...result, value: 'unclassified' } : result;
}

function live({ by }: OutcomeCounts): number {
  return LIVE_OUTCOMES.reduce((sum, category) => sum + by[category], 0);
}

function notLive({ by }: OutcomeCounts): number {
  return by.euthanasia + by.died + by.lost;
}

function outcomeRate(outcomes: OutcomeCounts, top: number, bottom: number): Result {
  const records = outcomes.all - outcomes.by.dead_on_arrival;
  return unlessUnclassified(outcomes.by.unclassified, records, ratio(top, bottom));
}

const COUNT = { format: 'count', additive: true } as const;
const RATE = { format: 'rate', additive: false } as const;
const SET_ASIDE = 'Repeated rows, moves to and from foster homes, and services to animals never admitted.';
const NOT_IN_RATES = 'Animals dead on arrival, and outcomes whose label is not classified.';
const BY_OUTCOME = { datedBy: 'The day of the outcome', needs: ['outcomes'], baseNoun: 'outcomes' } as const;
const LENGTH = {
  leftOut: 'Animals still in care or dead on arrival, and stays that lack an intake or an outcome.',
  datedBy: 'The day of the outcome, or of the intake where the chart says so',
  format: 'days',
  additive: false,
  baseNoun: 'completed stays',
  needs: ['lengths'],
} as const;
const CENSUS = {
  leftOut:
    'Animals dead on arrival, stays whose outcome was never recorded, and days without both intakes and outcomes.',
  needs: ['census'],
  additive: false,
} as const;
const FLOW = {
  ...RATE,
  datedBy: 'Each record by its own day',
  needs: ['windowOutcomes', 'windowIntakes'],
} as const;
const LIVE_INTAKES = {
  ...FLOW,
  leftOut: 'Animals dead on arrival, and days without both intakes and outcomes.',
  better: 'higher',
  baseNoun: 'live intakes',
} as const;

const declared = {
  stays: {
    ...COUNT,
    label: 'Stays',
    formula: 'Every visit of an animal, whether complete, still open or lacking a record.',
    leftOut: SET_ASIDE,
    datedBy: 'The first known day of the stay',
    baseNoun: 'stays',
    needs: ['stays'],
    compute: ({ stays }) => count(stays),
  },
  intakes: {
    ...COUNT,
    label: 'Intakes',
    formula: 'The number of intake records. An animal that comes twice counts twice.',
    leftOut: SET_ASIDE,
    datedBy: 'The day of the intake',
    baseNoun: 'intakes',
    needs: ['intakes'],
    compute: ({ intakes }) => count(intakes.all),
  },
  avg_monthly_intakes: {
    label: 'Intakes in an average month',
    formula: 'Intakes in whole months ÷ the number of those months.',
    leftOut: 'Months that the files or the chosen period cover only in part.',
    datedBy: 'The day of the intake',
    format: 'mean',
    additive: false,
    baseNoun: 'whole months',
    needs: ['wholeMonths'],
    compute: ({ wholeMonths: { intakes, months } }) =>
      months === 0 ? { value: 'no_whole_month', base: 0 } : ratio(intakes, months),
  },
  outcomes: {
    ...COUNT,
    ...BY_OUTCOME,
    label: 'Outcomes',
    formula: 'The number of outcome records, whether or not the intake is on record.',
    leftOut: SET_ASIDE,
    compute: ({ outcomes }) => count(outcomes.all),
  },
  adoptions: {
    ...COUNT,
    ...BY_OUTCOME,
    label: 'Adoptions',
    formula: 'Outcomes in which the animal was adopted.',
    leftOut: 'Owners who adopted their own animal back, which is a return to owner.',
    better: 'higher',
    baseNoun: 'adoptions',
    outcomes: ['adoption'],
    compute: ({ outcomes }) => count(outcomes.by.adoption),
  },
  live_outcomes: {
    ...COUNT,
    ...BY_OUTCOME,
    label: 'Live outcomes',
    formula: 'Adoptions + returns to owner + transfers + returns to field + other live outcomes.',
    leftOut: 'Outcomes whose label is not classified.',
    baseNoun: 'live outcomes',
    outcomes: LIVE_OUTCOMES,
    compute: ({ outcomes }) => count(live(outcomes)),
  },
  adoption_rate: {
    ...RATE,
    ...BY_OUTCOME,
    label: 'Adoption rate',
    formula: 'Adoptions ÷ outcomes.',
    leftOut: NOT_IN_RATES,
    better: 'higher',
    compute: ({ outcomes: o }) => outcomeRate(o, o.by.adoption, live(o) + notLive(o)),
  },
  completed_stays: {
    ...LENGTH,
    ...COUNT,
    label: 'Completed stays',
    formula: 'Stays with a known first and last day.',
    needs: ['completed'],
    compute: ({ completed }) => count(completed),
  },
  avg_days: {
    ...LENGTH,
    label: 'Average stay',
    formula: 'Nights in care ÷ completed stays. A same-day stay is 0 days, and counts.',
    better: 'lower',
    needs: ['nights'],
    compute: ({ nights }) => ratio(nights.total, nights.stays),
  },
  median_days: {
    ...LENGTH,
    label: 'Median stay',
    formula: 'The middle of the completed stays, in nights: half were no longer.',
    better: 'lower',
    compute: ({ lengths }) => ({ value: lengths.quantile(0.5) ?? 'nothing_to_count', base: lengths.stays }),
  },
  p90_days: {
    ...LENGTH,
    label: '90th percentile stay',
    formula: 'Nine in ten completed stays were no longer than this, in nights.',
    better: 'lower',
    compute: ({ lengths }) => ({ value: lengths.quantile(0.9) ?? 'nothing_to_count', base: lengths.stays }),
  },
  km_median_days: {
    label: 'Median stay, counting animals still here',
    formula:
      'The fewest days after which half or fewer remain, by Kaplan-Meier: an animal still here counts for the days it has stayed so far.',
    leftOut: 'Animals dead on arrival, and stays whose intake or outcome was never recorded.',
    datedBy: 'The day of the intake',
    format: 'days',
    better: 'lower',
    additive: false,
    baseNoun: 'stays',
    needs: ['survival'],
    compute: ({ survival }) => {
      const curve = kaplanMeier(survival.exits());
      const value =
        survival.stays === 0 ? 'nothing_to_count' : (medianOfCurve(curve) ?? 'median_not_reached');
      return { value, base: survival.stays, curve: () => curve };
    },
  },
  in_care: {
    ...CENSUS,
    label: 'Animals in care',
    formula: 'Stays begun on or before the day, and not ended by its close. Foster homes are included.',
    datedBy: 'The last day of the period',
    format: 'count',
    baseNoun: 'animals',
    needs: ['headcount'],
    compute: ({ headcount }) => count(headcount),
  },
  care_days: {
    ...CENSUS,
    ...COUNT,
    label: 'Care days',
    formula: "The sum of each day's animals in care.",
    datedBy: 'Each day of the period',
    baseNoun: 'days',
    compute: ({ census }) => ({ value: census.careDays, base: census.days }),
  },
  avg_population: {
    ...CENSUS,
    label: 'Average animals in care',
    formula: 'Care days ÷ the days covered.',
    datedBy: 'Each day of the period',
    format: 'mean',
    baseNoun: 'days',
    compute: ({ census }) => ratio(census.careDays, census.days),
  },
  live_release_rate: {
    ...RATE,
    ...BY_OUTCOME,
    label: 'Live release rate',
    formula: 'Live outcomes ÷ (live outcomes + euthanized + died + lost).',
    leftOut: NOT_IN_RATES,
    better: 'higher',
    compute: ({ outcomes: o }) => outcomeRate(o, live(o), live(o) + notLive(o)),
  },
  live_outcome_rate: {
    ...RATE,
    ...BY_OUTCOME,
    label: 'Live outcome rate',
    formula:
      "Live outcomes ÷ (live outcomes + euthanized). The City of Austin's formula, close to Asilomar's.",
    leftOut:
      'Animals that died, were lost or were dead on arrival, and outcomes whose label is not classified.',
    better: 'higher',
    compute: ({ outcomes: o }) => outcomeRate(o, live(o), live(o) + o.by.euthanasia),
  },
  save_rate: {
    ...LIVE_INTAKES,
    label: 'Save rate',
    formula: '(Live intakes − euthanized − died − lost) ÷ live intakes.',
    compute: ({ windowOutcomes: o, windowIntakes: i }) => outcomeRate(o, i.live - notLive(o), i.live),
  },
  aspca_rate: {
    ...LIVE_INTAKES,
    label: 'ASPCA live release rate',
    formula: 'Live outcomes ÷ live intakes. It passes 100% when more animals leave than come in.',
    compute: ({ windowOutcomes: o, windowIntakes: i }) => outcomeRate(o, live(o), i.live),
  },
  population_balance: {
    ...FLOW,
    label: 'Population balance',
    formula: 'Outcomes ÷ intakes. Below 100%, the shelter is filling up.',
    leftOut: 'Days without both intakes and outcomes.',
    baseNoun: 'intakes',
    compute: ({ windowOutcomes, windowIntakes }) => ratio(windowOutcomes.all, windowIntakes.all),
  },
  reclaim_rate: {
    ...RATE,
    label: 'Reclaim rate',
    formula: 'Stray intakes that ended in a return to owner ÷ stray intakes.',
    leftOut: 'Every other kind of intake, and sources whose files have no outcomes.',
    datedBy: 'The day of the intake',
    better: 'higher',
    baseNoun: 'stray intakes',
    needs: ['followedIntakes'],
    compute: ({ followedIntakes: i }) =>
      unlessUnclassified(
        i.unclassified,
        i.all,
        unlessUnclassified(i.strayEnds.unclassified, i.strays, ratio(i.strayEnds.reclaimed, i.strays)),
      ),
  },
  adoption_return_rate: {
    ...RATE,
    label: 'Adoption return rate',
    formula: 'Adoptions followed within 90 days by a surrender or a return of that animal ÷ adoptions.',
    leftOut: 'Adoptions that the intake files do not follow for 90 days.',
    datedBy: 'The day of the adoption',
    better: 'lower',
    baseNoun: 'adoptions',
    needs: ['followedOutcomes'],
    compute: ({ followedOutcomes: o }) => outcomeRate(o, o.returned, o.by.adoption),
  },
} satisfies Record<string, Measure>;

export type MeasureName = keyof typeof declared;
export const MEASURES: Record<MeasureName, Measure> = declared;
export const MEASURE_NAMES = Object.keys(declared) as MeasureName[];

/** Whether it is of completed stays, which a query's `cohort` can date by either end. */
export function isOfCompletedStays(name: MeasureName): boolean {
  return MEASURES[name].datedBy === LENGTH.datedBy;
}
