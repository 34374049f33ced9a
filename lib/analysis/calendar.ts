import { allForYear } from '@18f/us-federal-holidays';
import { DIMENSIONS, valueLabel } from '@/lib/analytics/dimensions';
import { calendarDate, fiscalYearOf, isoDay, weekdayOf, type Day } from '@/lib/domain/time';
import { boolean, integer, text, type WarehouseColumn } from '@/lib/warehouse/table';
import { integersByDay, textsByDay, type AnalysisColumn } from './column';

/** Gives the name of the federal holiday on a day, or of the one that is observed on it. */
function holidays(observed: boolean): (day: Day) => string {
  const shift = { shiftSaturdayHolidays: observed, shiftSundayHolidays: observed };
  const years = new Map<number, Map<string, string>>();
  return (day) => {
    const { year } = calendarDate(day);
    let names = years.get(year);
    if (!names) {
      // A New Year's Day on a Saturday is observed in the year before.
      const all = [year, year + 1].flatMap((each) => allForYear(each, shift));
      years.set(year, (names = new Map(all.map(({ dateString, name }) => [dateString, name]))));
    }
    return names.get(isoDay(day)) ?? '';
  };
}

function column(
  name: string,
  declared: WarehouseColumn,
  valuesOf: AnalysisColumn['valuesOf'],
): AnalysisColumn {
  return { name, ...declared, known: 'before', valuesOf };
}

/** Of each row's own day: the calendar is known in advance. */
export function calendarColumns(fiscalYearStart: number): AnalysisColumn[] {
  const [holidayOn, observedOn] = [holidays(false), holidays(true)];
  const dayNames = [1, 2, 3, 4, 5, 6, 7].map((weekday) => valueLabel('weekday', weekday));
  return [
    column(
      'year',
      integer(DIMENSIONS.year.description),
      integersByDay((day) => calendarDate(day).year),
    ),
    column(
      'fiscal_year',
      integer(DIMENSIONS.fiscal_year.description),
      integersByDay((day) => fiscalYearOf(day, fiscalYearStart)),
    ),
    column(
      'month_of_year',
      integer('January is 1.'),
      integersByDay((day) => calendarDate(day).month),
    ),
    column('weekday', integer(DIMENSIONS.weekday.description), integersByDay(weekdayOf)),
    {
      ...column(
        'day_name',
        text('Monday to Sunday.'),
        textsByDay((day) => dayNames[weekdayOf(day) - 1]),
      ),
      categories: dayNames,
    },
    column(
      'is_weekend',
      boolean('Whether it is a Saturday or a Sunday.'),
      integersByDay((day) => weekdayOf(day) > 5),
    ),
    column(
      'holiday',
      text('The US federal holiday that falls or is observed on the day.'),
      textsByDay((day) => holidayOn(day) || observedOn(day)),
    ),
    column(
      'is_holiday',
      boolean('Whether a US federal holiday falls on the day.'),
      integersByDay((day) => holidayOn(day) !== ''),
    ),
    column(
      'is_holiday_observed',
      boolean(
        'Whether one is observed on the day: the Friday before a Saturday’s, the Monday after a Sunday’s.',
      ),
      integersByDay((day) => observedOn(day) !== ''),
    ),
  ];
}
