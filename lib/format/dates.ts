/** Dates as readers see them, whatever the zone and locale of the server or the browser. */
import {
  calendarDate,
  dayOf,
  minuteOfDay,
  monthOf,
  monthSpan,
  type Day,
  type DaySpan,
  type Minute,
  type Month,
} from '@/lib/domain/time';

export const MONTH_NAMES =
  'January February March April May June July August September October November December'.split(' ');

/** `Jun 30, 2024` */
export function formatDay(day: Day): string {
  const date = calendarDate(day);
  return `${MONTH_NAMES[date.month - 1].slice(0, 3)} ${date.day}, ${date.year}`;
}

/** `June 2024` */
export function formatMonth(month: Month): string {
  return `${MONTH_NAMES[month % 12]} ${Math.floor(month / 12)}`;
}

/** `Jun 30, 2024, 2:05 PM`. Midnight exactly is a date without a time. */
export function formatMinute(minute: Minute): string {
  const clock = minuteOfDay(minute);
  if (clock === 0) return formatDay(dayOf(minute));
  const hour = Math.floor(clock / 60);
  const time = `${hour % 12 || 12}:${String(clock % 60).padStart(2, '0')} ${hour < 12 ? 'AM' : 'PM'}`;
  return `${formatDay(dayOf(minute))}, ${time}`;
}

/** The shortest exact name: `2024`, `June 2024`, `Oct 2023 – Sep 2024`, `Jun 3 – Jul 9, 2024`. */
export function formatSpan({ from, to }: DaySpan): string {
  if (from === to) return formatDay(from);
  const [first, last] = [calendarDate(from), calendarDate(to)];
  const wholeMonths = first.day === 1 && monthSpan(monthOf(to)).to === to;
  if (wholeMonths && monthOf(from) === monthOf(to)) return formatMonth(monthOf(from));
  if (wholeMonths && first.month === 1 && last.month === 12) {
    return first.year === last.year ? `${first.year}` : `${first.year}–${last.year}`;
  }
  const [start, end] = [from, to].map((day) =>
    wholeMonths ? formatDay(day).replace(/ \d+,/, '') : formatDay(day),
  );
  return `${first.year === last.year ? start.replace(/,? \d+$/, '') : start} – ${end}`;
}

const instantFormatters = new Map<string, Intl.DateTimeFormat>();

/** A real instant, such as when an import ran, on the shelter's clock: `Jun 30, 2024, 2:05 PM`. */
export function formatInstant(instant: Date, timeZone: string): string {
  let formatter = instantFormatters.get(timeZone);
  if (!formatter) {
    formatter = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeStyle: 'short', timeZone });
    instantFormatters.set(timeZone, formatter);
  }
  // Versions of ICU differ in the space before AM.
  return formatter.format(instant).replace(/\s/g, ' ');
}
