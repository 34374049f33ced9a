/** Synthetic series for the sample shelter. They follow the calendar, and nothing in its records depends on them. */
import { calendarDate, isoDay, toDay, weekdayOf, type Day, type DaySpan } from '@/lib/domain/time';
import type { InputFile } from '@/lib/ingest/tables/raw-table';

/** Coldest in mid-January, with spells of a few days around the season. */
function temperatureOn(day: Day): string {
  const season = -Math.cos((2 * Math.PI * (day - toDay(2020, 1, 15))) / 365.25);
  return (69 + 17 * season + 4 * Math.sin(day / 1.7) + 3 * Math.sin(day / 4.3)).toFixed(1);
}

/** The second full weekend of June, August and December. */
function isFeeWaived(day: Day): boolean {
  const saturday = calendarDate(day - weekdayOf(day) + 6);
  return weekdayOf(day) > 5 && [6, 8, 12].includes(saturday.month) && Math.ceil(saturday.day / 7) === 2;
}

function csv(name: string, lines: string[]): InputFile {
  return { name, bytes: new TextEncoder().encode(lines.join('\n')) };
}

/** They begin a year before the span, so that its first days have a previous day and year. */
export function sampleSeriesFiles(span: DaySpan): InputFile[] {
  const [firstYear, lastYear] = [calendarDate(span.from).year - 1, calendarDate(span.to).year];
  const first = toDay(firstYear, 1, 1);
  const days = Array.from({ length: span.to - first + 1 }, (_, at) => first + at);
  const years = Array.from({ length: lastYear - firstYear + 1 }, (_, at) => firstYear + at);
  return [
    csv('synthetic-days.csv', [
      'date,Synthetic temperature (°F),Synthetic fee-waived days',
      ...days.map((day) => `${isoDay(day)},${temperatureOn(day)},${Number(isFeeWaived(day))}`),
    ]),
    csv('synthetic-years.csv', [
      'year,Synthetic residents',
      ...years.map((year) => `${year},${Math.round(820 * 1.018 ** (year - 2020)) * 100}`),
    ]),
  ];
}
