import {
  calendarDate,
  weekdayOf,
  MINUTES_PER_DAY,
  type Day,
  type DaySpan,
  type Minute,
} from '@/lib/domain/time';
import type { Chance, Weighted } from './chance';
import type { Species } from './species';

/** From Monday. */
const ARRIVALS_BY_WEEKDAY = [1.15, 1.1, 1.1, 1.03, 1.07, 0.9, 0.65];

function fromHour(first: number, weights: number[]): Weighted<number> {
  return weights.map((weight, i) => [first + i, weight]);
}

export const INTAKE_HOURS = fromHour(7, [2, 3, 4, 6, 15, 14, 12, 11, 10, 9, 7, 4, 1, 1, 0.5, 0.5]);
export const OUTCOME_HOURS = fromHour(8, [2, 4, 2, 6, 8, 9, 10, 11, 12, 16, 15, 4]);

export function timeOn(day: Day, hours: Weighted<number>, chance: Chance): Minute {
  return day * MINUTES_PER_DAY + chance.weighted(hours) * 60 + chance.between(0, 59);
}

/** 0 on the first day of the records and 1 on the last. */
export function progressThrough(span: DaySpan, day: Day): number {
  return Math.min(1, Math.max(0, (day - span.from) / (span.to - span.from)));
}

export function seasonOn(day: Day, species: Species): number {
  return species.season[calendarDate(day).month - 1];
}

/** The species' part of the day's new animals, where all species on an average day make 1. Intakes grow by a quarter. */
export function arrivalsOn(day: Day, species: Species, span: DaySpan): number {
  const trend = 0.89 + 0.22 * progressThrough(span, day);
  return species.share * seasonOn(day, species) * ARRIVALS_BY_WEEKDAY[weekdayOf(day) - 1] * trend;
}

/** Adopters favour weekends, so some adoptions wait for the next one. */
export function adoptionDay(ready: Day, chance: Chance): Day {
  const weekday = weekdayOf(ready);
  return weekday < 6 && chance.happens(0.2) ? ready + chance.between(6, 7) - weekday : ready;
}
