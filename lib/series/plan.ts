/** An import of series worked out in full, with nothing stored. */
import { tableFromRows } from '@/lib/domain/columns';
import { Problem } from '@/lib/domain/problem';
import { counted, pastLimit } from '@/lib/ingest/limits';
import { VALUE_SHAPE, type SeriesBatch } from './batch';
import type { SeriesChoices } from './choices';
import { SERIES_LIMITS } from './limits';
import type { Draft, Findings } from './read/draft';
import { changeOf, type SeriesChange, type SeriesReport } from './report';
import { makeSeries, type Series } from './series';
import { proposedName, seriesKey, settle, type Settled } from './settle';

export interface PlannedSeries extends Settled {
  draft: Draft;
  series: Series;
  change: SeriesChange;
  /** The series of that name that the shelter has. */
  stored?: Series;
}

export interface SeriesPlan {
  findings: Findings;
  taken: PlannedSeries[];
  /** The ids of the series that were found and are not taken. */
  passedOver: string[];
  /** What stops the whole import, apart from each series' faults. */
  faults: string[];
}

export interface StoredSeries {
  series: readonly Series[];
  /** Of the imports that stand, earliest first. */
  reports: readonly SeriesReport[];
}

/** NOAA's marks for fog, thunder and the like are 1 or blank, which is no series. */
const WEATHER_TYPE = /^W[TV]\d\d\b/;

function numberQuestion({ ambiguous: { number } }: Findings): string[] {
  if (!number) return [];
  return [
    `${number.place}: "${number.text}" could have a decimal mark or a thousands separator, and no other number settles it. Say which mark the file uses for decimals.`,
  ];
}

export function planSeries(findings: Findings, choices: SeriesChoices, stored: StoredSeries): SeriesPlan {
  const chosen = new Map(choices.series.map((choice) => [choice.id, choice]));
  // A series that was renamed goes on under that name when the same export comes again.
  const earlierKeys = new Map(stored.reports.flatMap(({ series }) => series.map(({ id, key }) => [id, key])));
  const plan: SeriesPlan = {
    findings,
    taken: [],
    passedOver: [],
    faults: choices.decimal ? [] : numberQuestion(findings),
  };
  const areFew = findings.drafts.size <= SERIES_LIMITS.takenUnasked;
  let values = 0;

  for (const draft of findings.drafts.values()) {
    const { id } = draft;
    const choice = chosen.get(id) ?? { id };
    if (!(choice.include ?? (earlierKeys.has(id) || (areFew && !WEATHER_TYPE.test(id))))) {
      plan.passedOver.push(id);
      continue;
    }
    const key = choice.name
      ? seriesKey(choice.name)
      : (earlierKeys.get(id) ?? seriesKey(proposedName(draft)));
    const before = stored.series.find((each) => each.key === key);
    const settled = settle(draft, choice, before, findings.files);
    if ((values += settled.points.length) > SERIES_LIMITS.values)
      throw pastLimit(
        'This upload',
        `${counted(SERIES_LIMITS.values)} values`,
        'Import fewer series at a time.',
      );
    const twin = plan.taken.find(({ facts }) => facts.key === settled.facts.key);
    if (twin) settled.faults.push(`“${twin.draft.id}” has the same name. Give one of them another.`);
    const series = makeSeries(
      settled.facts,
      settled.points.map(({ period, value }) => [period, value]),
    );
    const change = changeOf(id, series, before?.grain === series.grain ? before : undefined);
    plan.taken.push({ ...settled, draft, series, change, stored: before });
  }

  if (plan.taken.length === 0)
    plan.faults.push(
      `The files hold ${counted(findings.drafts.size)} series, and none is picked. Pick those to import.`,
    );
  if (stored.series.length + plan.taken.filter((each) => !each.stored).length > SERIES_LIMITS.inShelter)
    plan.faults.push(
      `A shelter can have ${SERIES_LIMITS.inShelter} series. Leave some out, or undo an earlier import.`,
    );
  return plan;
}

/** All that keeps it from being imported. */
function faultsOf({ faults, taken }: SeriesPlan): string[] {
  return [...faults, ...taken.flatMap((each) => each.faults.map((fault) => `${each.draft.id}: ${fault}`))];
}

export function reportOf({ findings, taken }: SeriesPlan): SeriesReport {
  return { files: findings.files, series: taken.map(({ change }) => change), unread: findings.unread.length };
}

export function refuseFaults(plan: SeriesPlan, ...remedies: string[]): void {
  const faults = faultsOf(plan);
  if (faults.length > 0) throw new Problem('unclear_series', [...faults, ...remedies].join('\n'));
}

export function batchOf(plan: SeriesPlan): SeriesBatch {
  refuseFaults(plan);
  const rows = plan.taken.flatMap(({ points }, series) =>
    points.map(({ period, value, file, line }) => ({ series, file, line, period, value: String(value) })),
  );
  return { series: plan.taken.map(({ facts }) => facts), values: tableFromRows(VALUE_SHAPE, rows) };
}
