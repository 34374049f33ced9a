/** Series and their files written out by hand, for tests. */
import fc from 'fast-check';
import { DEFAULT_SETTINGS } from '@/lib/domain/settings';
import { isoDay, toDay } from '@/lib/domain/time';
import type { InputFile } from '@/lib/ingest/tables/raw-table';
import type { SeriesChoices } from './choices';
import { planSeries, type SeriesPlan, type StoredSeries } from './plan';
import { readSeriesFiles } from './read/read-series';
import {
  GRAINS,
  periodSpan,
  type Grain,
  type Period,
  makeSeries,
  periodOf,
  pointsOf,
  RULES,
  seriesLabel,
  type Series,
} from './series';

export function file(name: string, content: string | object): InputFile {
  return { name, bytes: Buffer.from(typeof content === 'string' ? content : JSON.stringify(content)) };
}

export async function planOf(
  inputs: InputFile[],
  choices: Partial<SeriesChoices> = {},
  stored: StoredSeries = { series: [], reports: [] },
): Promise<SeriesPlan> {
  const findings = await readSeriesFiles(inputs, { ...DEFAULT_SETTINGS, ...choices });
  return planSeries(findings, { series: [], ...choices }, stored);
}

/** `2024-06-30`, `2024-06` or `2024`. */
function isoPeriod(grain: Grain, period: Period): string {
  return isoDay(periodSpan(grain, period).from).slice(0, { day: 10, month: 7, year: 4 }[grain]);
}

/** `{ 'Rain (mm)': { '2024-06-01': 3 } }` */
export function written(all: readonly Series[]): Record<string, Record<string, number>> {
  return Object.fromEntries(
    all.map((series) => [
      seriesLabel(series),
      Object.fromEntries(pointsOf(series).map(([period, value]) => [isoPeriod(series.grain, period), value])),
    ]),
  );
}

/** Of any grain and rule, with gaps, starting near the turn of 2023 to 2024. */
export const anySeries: fc.Arbitrary<Series> = fc
  .record({
    grain: fc.constantFrom(...GRAINS),
    rule: fc.constantFrom(...RULES),
    before: fc.nat(4),
    values: fc.array(fc.option(fc.integer({ min: -50, max: 50 }), { freq: 8 }), {
      maxLength: 80,
      size: 'max',
    }),
  })
  .map(({ grain, rule, before, values }) => {
    const first = periodOf(grain, toDay(2023, 12, 25)) - before;
    const points = values.flatMap((value, at) => (value === null ? [] : [[first + at, value] as const]));
    return makeSeries({ key: 'x', name: 'X', unit: '', grain, rule, synthetic: false }, points);
  });
