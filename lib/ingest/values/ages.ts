import { addMonths, type Day } from '@/lib/domain/time';
import { readNumber } from './cells';

/** Months are calendar months, so that an animal of "2 years" is two to the day. */
export interface Age {
  months: number;
  days: number;
}

export type AgeUnit = 'y' | 'm' | 'w' | 'd';

export const OLDEST_YEARS = 100;
const DAYS_PER_MONTH = 365.25 / 12;
const UNITS: Record<AgeUnit, Age> = {
  y: { months: 12, days: 0 },
  m: { months: 1, days: 0 },
  w: { months: 0, days: 7 },
  d: { months: 0, days: 1 },
};
const PART = /(\d*[.,]?\d+) ?(y(?:ears?|rs?)?|m(?:onths?|ths?|os?)?|w(?:eeks?|ks?)?|d(?:ays?)?)(?![a-z])/g;
const BETWEEN_PARTS = /\(s\)|\b(and|old|about|approx)\b|[\s,.~/]/g;

function possible(age: Age): Age | null {
  const months = age.months + age.days / DAYS_PER_MONTH;
  return months >= 0 && months <= OLDEST_YEARS * 12 ? age : null;
}

function ageOf(amount: number, unit: AgeUnit): Age {
  return { months: amount * UNITS[unit].months, days: amount * UNITS[unit].days };
}

export function addAges(first: Age | null, second: Age | null): Age | null {
  if (!first || !second) return first ?? second;
  return { months: first.months + second.months, days: first.days + second.days };
}

/** Reads `2 years`, `3 wks` or `1y 6m`; a bare number too, given its unit. Null for a range or anything else. */
export function readAge(cell: string, unit?: AgeUnit): Age | null {
  if (cell.length > 60) return null;
  const amount = readNumber(cell);
  if (!Number.isNaN(amount)) return unit ? possible(ageOf(amount, unit)) : null;
  const text = cell.toLowerCase();
  if (text.replace(PART, ' ').replace(BETWEEN_PARTS, '') !== '') return null;
  const age = [...text.matchAll(PART)]
    .map(([, number, name]) => ageOf(Number(number.replace(',', '.')), name[0] as AgeUnit))
    .reduce<Age | null>(addAges, null);
  return age && possible(age);
}

export function bornOn(day: Day, age: Age): Day {
  const months = Math.floor(age.months);
  const days = Math.round((age.months - months) * DAYS_PER_MONTH + age.days);
  return (months === 0 ? day : addMonths(day, -months)) - days;
}
