/** Small shelters written out by hand, for tests of views. */
import { makeSnapshot } from '@/lib/analytics/snapshot';
import { NONE, tableFromRows } from '@/lib/domain/columns';
import { DEFAULT_SETTINGS, DEFAULT_SOURCE } from '@/lib/domain/settings';
import { firstKnownDay, STAY_SHAPE, type Stay } from '@/lib/domain/stays';
import { MINUTES_PER_DAY, parseIsoDay, type Day } from '@/lib/domain/time';
import { viewContext, type ViewContext } from './context';

/** By default a stray dog that was adopted. */
export interface TestStay extends Partial<Stay> {
  /** Days, written `2024-06-30`. */
  in?: string;
  out?: string;
  /** How many such animals. */
  times?: number;
}

export function day(text: string): Day {
  const parsed = parseIsoDay(text);
  if (parsed === null) throw new Error(`"${text}" is not a day.`);
  return parsed;
}

/** `search` is the page's query string. */
export function contextOf(stays: readonly TestStay[], search = ''): ViewContext {
  const rows = stays
    .flatMap((stay) => Array<TestStay>(stay.times ?? 1).fill(stay))
    .map((stay, index) => ({
      animalKey: index,
      animalId: `A${index}`,
      stayNumber: 1,
      arrivedDead: 0,
      returned: 0,
      source: DEFAULT_SOURCE,
      animal_type: 'Dog',
      sex: 'unknown',
      neutered: 'unknown',
      age_group: 'unknown',
      status: stay.in ? (stay.out ? 'complete' : 'in_care') : 'intake_missing',
      intake: stay.in ? 'stray' : '',
      outcome: stay.out ? 'adoption' : '',
      intakeAt: stay.in ? day(stay.in) * MINUTES_PER_DAY : NONE,
      outcomeAt: stay.out ? day(stay.out) * MINUTES_PER_DAY : NONE,
      ...stay,
    }))
    .sort((a, b) => firstKnownDay(a.intakeAt, a.outcomeAt) - firstKnownDay(b.intakeAt, b.outcomeAt));
  const snapshot = makeSnapshot(tableFromRows(STAY_SHAPE, rows), DEFAULT_SETTINGS.fiscalYearStart);
  return viewContext(snapshot, DEFAULT_SETTINGS.headlineRate, new URLSearchParams(search));
}
