/** A shelter's wall clock as plain integers, so that the server's own zone can never matter. */

/** Days since 1970-01-01. */
export type Day = number;
/** Minutes since 1970-01-01 00:00. Midnight exactly is a date without a time. */
export type Minute = number;
/** Months since January of the year 0. */
export type Month = number;

export interface CalendarDate {
  year: number;
  /** 1 to 12. */
  month: number;
  day: number;
}

/** Both ends are inside. */
export interface DaySpan {
  from: Day;
  to: Day;
}

export const MINUTES_PER_DAY = 1440;
const MS_PER_DAY = 86_400_000;

export function dayOf(minute: Minute): Day {
  return Math.floor(minute / MINUTES_PER_DAY);
}

export function minuteOfDay(minute: Minute): number {
  return minute - dayOf(minute) * MINUTES_PER_DAY;
}

/** Parts past their range carry over, as in `Date.UTC`. */
export function toDay(year: number, month: number, day: number): Day {
  return Date.UTC(year, month - 1, day) / MS_PER_DAY;
}

export function calendarDate(day: Day): CalendarDate {
  const date = new Date(day * MS_PER_DAY);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

export function monthOf(day: Day): Month {
  const { year, month } = calendarDate(day);
  return year * 12 + month - 1;
}

export function monthSpan(month: Month): DaySpan {
  const year = Math.floor(month / 12);
  return { from: toDay(year, (month % 12) + 1, 1), to: toDay(year, (month % 12) + 2, 0) };
}

/** The same day of the month, or the month's last where it is shorter. */
export function addMonths(start: Day, months: number): Day {
  const { year, month, day } = calendarDate(start);
  return Math.min(toDay(year, month + months, day), toDay(year, month + months + 1, 0));
}

/** Monday is 1. */
export function weekdayOf(day: Day): number {
  return ((((day + 3) % 7) + 7) % 7) + 1;
}

/** A fiscal year is named by the year in which it ends. */
export function fiscalYearOf(day: Day, startMonth: number): number {
  const { year, month } = calendarDate(day);
  return startMonth > 1 && month >= startMonth ? year + 1 : year;
}

export function fiscalYearSpan(fiscalYear: number, startMonth: number): DaySpan {
  const year = startMonth > 1 ? fiscalYear - 1 : fiscalYear;
  return { from: toDay(year, startMonth, 1), to: toDay(year + 1, startMonth, 0) };
}

/** `2024-06-30` */
export function isoDay(day: Day): string {
  // Several times quicker than `toISOString`, which shows in a download of millions of rows.
  const date = calendarDate(day);
  const pad = (part: number, digits: number): string => String(part).padStart(digits, '0');
  return `${pad(date.year, 4)}-${pad(date.month, 2)}-${pad(date.day, 2)}`;
}

/** `2024-06-30 14:05` */
export function isoMinute(minute: Minute): string {
  return new Date(minute * 60_000).toISOString().slice(0, 16).replace('T', ' ');
}

/** Null unless the text is a real date, written `2024-06-30`. */
export function parseIsoDay(text: string): Day | null {
  const parts = /^(\d{4})-(\d\d)-(\d\d)$/.exec(text);
  if (!parts) return null;
  const day = toDay(Number(parts[1]), Number(parts[2]), Number(parts[3]));
  return isoDay(day) === text ? day : null;
}
