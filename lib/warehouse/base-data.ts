/** The base tables from a snapshot: the same rows as PostgreSQL's views give from the star schema. */
import type { Snapshot } from '@/lib/analytics/snapshot';
import { NONE, tableFromRows, type TextColumn } from '@/lib/domain/columns';
import type { SourceCoverage } from '@/lib/domain/coverage';
import { nightsOfStays, type Stays } from '@/lib/domain/stays';
import { dayOf, type Day } from '@/lib/domain/time';
import { periodSpan, pointsOf, type Series } from '@/lib/series/series';
import type * as base from './base-tables';
import type { TableData } from './column-data';
import type { BaseTableName } from './tables';

export interface WarehouseShelter {
  slug: string;
  name: string;
  synthetic: boolean;
  timeZone: string;
}

function repeatedText(value: string, length: number): TextColumn {
  return { codes: new Int32Array(length).fill(1), values: ['', value] };
}

function daysOf(minutes: Int32Array): Int32Array {
  return minutes.map((minute) => (minute === NONE ? NONE : dayOf(minute)));
}

/** A row for each of the given stays, in their order. Most columns are shared with them, not copied. */
export function staysData(slug: string, stays: Stays): TableData<typeof base.stays> {
  const { length, numbers, texts } = stays;
  const { animalId, ...sameNames } = texts;
  const dead = texts.outcome.values.indexOf('dead_on_arrival');
  return {
    length,
    columns: {
      ...sameNames,
      shelter: repeatedText(slug, length),
      animal_id: animalId,
      stay_number: numbers.stayNumber,
      birth_date: numbers.birthDay,
      intake_at: numbers.intakeAt,
      intake_date: daysOf(numbers.intakeAt),
      outcome_at: numbers.outcomeAt,
      outcome_date: daysOf(numbers.outcomeAt),
      days: nightsOfStays(stays).map((nights, row) => (texts.outcome.codes[row] === dead ? NONE : nights)),
      arrived_dead: numbers.arrivedDead,
      returned: numbers.returned,
    },
  };
}

export type CoverageSpan = { source: string; kind: string; first_day: Day; last_day: Day };

export function coverageSpans(coverage: readonly SourceCoverage[]): CoverageSpan[] {
  return coverage.flatMap(({ source, intakes, outcomes, window, census }) =>
    Object.entries({ intakes, outcomes, window, census }).flatMap(([kind, spans]) =>
      spans.map(({ from, to }) => ({ source, kind, first_day: from, last_day: to })),
    ),
  );
}

function coverageData(slug: string, { coverage }: Snapshot): TableData<typeof base.coverage> {
  const { length, numbers, texts } = tableFromRows(
    { numbers: ['first_day', 'last_day'], texts: ['source', 'kind'] },
    coverageSpans(coverage),
  );
  return { length, columns: { shelter: repeatedText(slug, length), ...numbers, ...texts } };
}

function sheltersData(shelter: WarehouseShelter, snapshot: Snapshot): TableData<typeof base.shelters> {
  return {
    length: 1,
    columns: {
      shelter: repeatedText(shelter.slug, 1),
      name: repeatedText(shelter.name, 1),
      synthetic: Int32Array.of(Number(shelter.synthetic)),
      time_zone: repeatedText(shelter.timeZone, 1),
      fiscal_year_start: Int32Array.of(snapshot.fiscalYearStart),
      first_day: Int32Array.of(snapshot.extent?.from ?? NONE),
      last_day: Int32Array.of(snapshot.extent?.to ?? NONE),
    },
  };
}

function seriesData(slug: string, all: readonly Series[]): TableData<typeof base.context_series> {
  const rows = all.flatMap((series) => {
    const { key, name, unit, grain, rule } = series;
    const facts = { series: key, name, unit, grain, rule, synthetic: Number(series.synthetic) };
    return pointsOf(series).map(([period, value]) => ({
      ...facts,
      day: periodSpan(grain, period).from,
      value,
    }));
  });
  const { length, numbers, texts } = tableFromRows(
    { numbers: ['synthetic', 'day'], texts: ['series', 'name', 'unit', 'grain', 'rule'] },
    rows,
  );
  const value = Float64Array.from(rows, (row) => row.value);
  return { length, columns: { shelter: repeatedText(slug, length), ...numbers, ...texts, value } };
}

export function baseData(
  shelter: WarehouseShelter,
  snapshot: Snapshot,
  series: readonly Series[],
): Record<BaseTableName, TableData> {
  return {
    shelters: sheltersData(shelter, snapshot),
    stays: staysData(shelter.slug, snapshot.stays),
    coverage: coverageData(shelter.slug, snapshot),
    context_series: seriesData(shelter.slug, series),
  };
}
