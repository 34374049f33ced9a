import { periodOf, valueIn, type Series } from '@/lib/series/series';
import { real } from '@/lib/warehouse/table';
import { realsByDay, type AnalysisColumn } from './column';

/** A month's or a year's value sums up days that are still to come, so a row gets the last period that has ended. */
export function seriesColumn(series: Series): AnalysisColumn {
  const { key, name, unit, grain } = series;
  const period =
    grain === 'day' ? 'on the day before the row’s' : `in the calendar ${grain} before the row’s`;
  return {
    name: `${key}_prev_${grain}`,
    ...real(`${name}, ${period}. Null where the series has no value for it.`),
    unit,
    known: 'before',
    valuesOf: realsByDay((day) => valueIn(series, periodOf(grain, day) - 1)),
  };
}
