/** From files as they were given to the series in them. */
import { Problem } from '@/lib/domain/problem';
import type { DateOrder } from '@/lib/domain/settings';
import { dayOf } from '@/lib/domain/time';
import { formatBytes } from '@/lib/format/numbers';
import { pastLimit } from '@/lib/ingest/limits';
import type { InputFile, RawTable } from '@/lib/ingest/tables/raw-table';
import { readTables } from '@/lib/ingest/tables/read-tables';
import type { Reading } from '../choices';
import { SERIES_LIMITS } from '../limits';
import { GRAINS, periodOf, periodSpan, type Grain } from '../series';
import type { Findings } from './draft';
import { seriesGrid } from './grid';
import { isEndHeader, isEventNameHeader, isOtherPeriodHeader } from './headers';
import { layoutOf, type Layout } from './layout';
import { seriesJson } from './nested-json';
import { areYearPairs, PeriodReader, type When } from './periods';
import { dropPlaceholders } from './placeholders';
import { readEvents } from './read-events';
import { readValues, type TableReading } from './read-values';
import { sheetOf, type Sheet } from './sheet';

export interface SeriesReadOptions extends Reading {
  timeZone: string;
  /** For a file whose dates do not settle it. */
  dateOrder: DateOrder;
}

/** Reads each distinct date once, in the order of day and month that the table shows. Keeps its commonest grain. */
function readPeriods(
  sheet: Sheet,
  layout: Layout,
  options: SeriesReadOptions,
  findings: Findings,
): Map<string, When> {
  const { end, period, values } = layout;
  const lines = new Map<string, number>();
  for (const row of sheet.rows) {
    const texts = period
      ? [period(row), end ? row.cells[end.at] : '']
      : values.map((each) => each.period(row));
    for (const text of texts) if (!lines.has(text)) lines.set(text, row.line);
  }
  const trial = new PeriodReader(options.timeZone, options.dateOrder);
  for (const [text, line] of lines) trial.read(text, line);
  const { evidence } = trial.dates;
  evidence.refuseMixed(sheet.name);
  const order = evidence.leaning() ?? options.dateOrder;
  if (evidence.ambiguous && !evidence.leaning()) findings.ambiguous.date ??= { file: sheet.name, order };

  const reader = new PeriodReader(options.timeZone, order);
  const all = [...lines.keys()].map((text) => [text, reader.read(text)] as const);
  const byGrain = GRAINS.map((grain) =>
    all.filter((entry): entry is [string, When] => entry[1]?.grain === grain),
  );
  return new Map(byGrain.reduce((commonest, next) => (next.length > commonest.length ? next : commonest)));
}

function isByTheHour(periods: ReadonlyMap<string, When>): boolean {
  const minutes = new Set([...periods.values()].map(({ minute }) => minute));
  return minutes.size >= 2 * new Set([...minutes].map(dayOf)).size;
}

/** Runs of days are events, unless each is one whole day, month or year with its numbers. */
function isListOfEvents({ sheet, layout: { values, period, end }, when }: TableReading): boolean {
  if (!period) return false;
  const spans = sheet.rows.flatMap((row) => {
    const [from, to] = [when(period(row)), when(end ? row.cells[end.at] : '')];
    return from ? { from: from.period, to: (to ?? from).period } : [];
  });
  const isWhole = (grain: Grain): boolean =>
    spans.every(({ from, to }) => {
      const own = periodSpan(grain, periodOf(grain, from));
      return own.from === from && own.to === to;
    });
  if (values.some(({ column }) => column.holds === 'numbers'))
    return end !== undefined && !GRAINS.some(isWhole);
  // Lists of holidays come with a yes or a no about each, such as whether it is national.
  const days = Int32Array.from(spans, ({ from }) => from).sort();
  const hasWords = sheet.columns.some(({ holds, grain }) => holds === 'text' && grain === null);
  if (values.length > 0) return hasWords && days.length < (days[days.length - 1] - days[0]) / 2;
  // Dates beside a column that is named but empty are a series with no values.
  return (
    hasWords ||
    !sheet.columns.some(
      ({ holds, header }) =>
        holds === 'nothing' &&
        !isEndHeader(header) &&
        !isEventNameHeader(header) &&
        !/^Column \d+$/.test(header),
    )
  );
}

/** Adds a table's series to the findings, or says why it has none. */
function readSheet(sheet: Sheet, options: SeriesReadOptions, findings: Findings): string | undefined {
  if (sheet.rows.length === 0) return 'It has a header and no rows.';
  const layout = layoutOf(sheet);
  const periods = layout ? readPeriods(sheet, layout, options, findings) : new Map<string, When>();
  const [first] = periods.values();
  const other = sheet.columns.find(({ header }) => isOtherPeriodHeader(header));
  if (other && (!first || first.grain === 'year'))
    return `It is by "${other.header}". A series is by day, month or calendar year.`;
  if (areYearPairs([...periods.keys()]))
    return `Its periods, such as "${[...periods.keys()][0]}", look like fiscal years. A series is by day, month or calendar year.`;
  if (!layout || !first) {
    const headers = sheet.columns.slice(0, 12).map(({ header }) => `"${header}"`);
    return `No column or heading holds days (2024-06-30), months (2024-06) or years (2024). Its header has ${headers.join(', ')}.`;
  }

  const reading: TableReading = {
    sheet,
    layout,
    findings,
    when: (text) => periods.get(text) ?? null,
    decimal: options.decimal,
  };
  const isEvents = first.grain === 'day' && isListOfEvents(reading);
  if (!isEvents && layout.values.length === 0) return 'It has no column of numbers.';
  if (!isEvents && !layout.end && isByTheHour(periods))
    return 'It has several times in a day. Export one value a day.';
  const used = isEvents && layout.period ? readEvents(reading, layout.period) : readValues(reading);
  const leftOut = sheet.columns.filter(
    (column) => column.holds !== 'nothing' && !used.includes(column) && !layout.dating.includes(column),
  );
  if (leftOut.length > 0)
    findings.leftOut.push({ file: sheet.name, headers: leftOut.map(({ header }) => header) });
}

export function checkSeriesBytes(files: readonly { name: string; size: number }[]): void {
  if (files.reduce((sum, { size }) => sum + size, 0) > SERIES_LIMITS.bytes)
    throw pastLimit(
      'This upload',
      `${formatBytes(SERIES_LIMITS.bytes)} of series`,
      'Keep only the rows and columns that you need.',
    );
}

export async function readSeriesFiles(
  inputs: readonly InputFile[],
  options: SeriesReadOptions,
): Promise<Findings> {
  checkSeriesBytes(inputs.map(({ name, bytes }) => ({ name, size: bytes.length })));
  const findings: Findings = {
    files: [],
    drafts: new Map(),
    unread: [],
    skipped: [],
    leftOut: [],
    ambiguous: {},
  };
  const fromJson = new Set<RawTable['batches']>();
  const tables = await readTables(inputs, {
    readGrid: seriesGrid,
    readJson(name, text): RawTable[] {
      const found = seriesJson(name, text);
      for (const { batches } of found) fromJson.add(batches);
      return found;
    },
    onSkip: (skipped) => findings.skipped.push(skipped),
    maxUnpackedBytes: SERIES_LIMITS.bytes,
  });
  let cells = 0;
  for (const table of tables) {
    const sheet = sheetOf(table, table.workbook !== undefined || fromJson.has(table.batches), cells);
    cells += sheet.rows.length * sheet.columns.length;
    const reason = readSheet(sheet, options, findings);
    if (reason) findings.skipped.push({ name: sheet.name, reason });
  }
  for (const [key, draft] of findings.drafts) {
    dropPlaceholders(draft);
    if (draft.points.length === 0) findings.drafts.delete(key);
  }
  if (findings.drafts.size > 0) return findings;
  const reasons = [
    ...findings.skipped.map(({ name, reason }) => `${name}: ${reason}`),
    ...findings.unread.map(({ file, line, reason }) => `${file}, line ${line}: ${reason}`),
  ];
  throw new Problem('no_series', ['These files hold no series.', ...reasons.slice(0, 10)].join('\n'));
}
