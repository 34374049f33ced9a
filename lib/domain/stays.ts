import { NONE, type RowOf, type TableOf } from './columns';
import { addMonths, dayOf, type Day } from './time';
import type { AgeGroup } from './vocabulary';

/** One row is one stay. This is what figures are counted from, in order of each stay's first known day. */
export const STAY_SHAPE = {
  numbers: [
    /** The same for all stays of an animal. */
    'animalKey',
    /** Counts from 1 for each animal. */
    'stayNumber',
    /** `Minute`s. An outcome can name an intake time that has no record: then `intake` is blank. */
    'intakeAt',
    'outcomeAt',
    /** A `Day`, from a birth date or else counted back from an age. */
    'birthDay',
    /** 1 or 0. */
    'arrivedDead',
    /** 1 for an adoption that a surrender or a return followed in time, else 0. */
    'returned',
  ],
  texts: [
    'animalId',
    'name',
    'source',
    'status',
    'animal_type',
    'breed',
    'color',
    'sex',
    'neutered',
    'age_group',
    'condition',
    /** A category; blank where the stay has no such record. */
    'intake',
    'intake_label',
    'outcome',
    'outcome_label',
    'outcome_subtype',
  ],
} as const;

export type Stays = TableOf<typeof STAY_SHAPE>;
export type Stay = RowOf<typeof STAY_SHAPE>;

/** How long after an adoption a surrender still counts as its return. */
export const RETURN_DAYS = 90;

export function firstKnownDay(intakeAt: number, outcomeAt: number): Day {
  return dayOf(intakeAt === NONE ? outcomeAt : intakeAt);
}

/** Each stay's nights, or `NONE` unless both of its ends are known. */
export function nightsOfStays({ numbers: { intakeAt, outcomeAt } }: Stays): Int32Array {
  const nights = new Int32Array(intakeAt.length);
  for (let row = 0; row < nights.length; row++) {
    const known = intakeAt[row] !== NONE && outcomeAt[row] !== NONE;
    nights[row] = known ? dayOf(outcomeAt[row]) - dayOf(intakeAt[row]) : NONE;
  }
  return nights;
}

export function ageGroupOn(day: Day, birthDay: Day): AgeGroup {
  if (birthDay === NONE || birthDay > day) return 'unknown';
  // The calendar is slow, and only decides ages within a few days of a limit.
  const age = day - birthDay;
  if (age < 150 || (age < 155 && day <= addMonths(birthDay, 5))) return 'baby';
  if (age < 730 || (age < 732 && day < addMonths(birthDay, 24))) return 'young';
  if (age < 2921 || (age < 2923 && day < addMonths(birthDay, 96))) return 'adult';
  return 'senior';
}
