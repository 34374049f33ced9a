import { MEASURE_NAMES } from '@/lib/analytics/measures';
import { runQuery } from '@/lib/analytics/run-query';
import { describeFiles } from '@/lib/audit/import-words';
import { byName } from '@/lib/domain/columns';
import { isoDay, type DaySpan } from '@/lib/domain/time';
import { traceCharts } from '@/lib/lineage/charts';
import type { LineageFacts, SourceFiles } from '@/lib/lineage/graph';
import { LINEAGE_TABLES } from '@/lib/lineage/tables';
import { viewContext } from '@/lib/views/context';
import { loadSummary, summaryPart, type PartFamily } from './cached-parts';
import { db } from './client';
import { listImports } from './imports/staging';
import type { Shelter } from './shelters';
import { loadSnapshot } from './snapshots';

/** Raise it when a chart is added or changed: stored counts are then taken again. */
const FORMAT_VERSION = 1;

const NAMES = Object.keys(LINEAGE_TABLES).filter((name) => name !== 'dim_date' && name !== 'snapshot');

/** Slow to count, and changed only along with the data's version. The others are counted for each reader. */
const LARGE = ['fact_stay', 'dim_animal', 'dim_animal_corrected'];
const SMALL = NAMES.filter((name) => !LARGE.includes(name));

async function countRows(shelterId: number, tables: string[]): Promise<Record<string, number>> {
  const counts = tables.map(
    (table) => `(SELECT count(*)::integer FROM homeward.${table} WHERE shelter_id = $1) AS ${table}`,
  );
  return (await db().$queryRawUnsafe<Record<string, number>[]>(`SELECT ${counts.join()}`, shelterId))[0];
}

async function countDays(span: DaySpan | null): Promise<number> {
  if (!span) return 0;
  return db().calendarDay.count({
    where: { date: { gte: new Date(isoDay(span.from)), lte: new Date(isoDay(span.to)) } },
  });
}

async function filesBySource(shelterId: number): Promise<SourceFiles[]> {
  const all = (await listImports(shelterId)).flatMap(({ undo, report }) => (undo ? [] : report.files));
  return [...new Set(all.map(({ source }) => source).reverse())].map((source) => {
    const files = all.filter((file) => file.source === source);
    const sum = (count: 'rowsRead' | 'rejected'): number =>
      files.reduce((total, file) => total + file[count], 0);
    return {
      source,
      files: files.length,
      rowsRead: sum('rowsRead'),
      rejected: sum('rejected'),
      latest: describeFiles(files),
    };
  });
}

const LINEAGE: PartFamily = {
  name: 'lineage',
  version: ({ headlineRate, fiscalYearStart }) =>
    [FORMAT_VERSION, headlineRate, fiscalYearStart, ...LARGE, ...MEASURE_NAMES].join(),
  async make(shelter) {
    const snapshot = await loadSnapshot(shelter);
    const [{ figures }] = runQuery(snapshot, { measures: MEASURE_NAMES });
    return summaryPart({
      sources: await filesBySource(shelter.id),
      rows: {
        ...(await countRows(shelter.id, LARGE)),
        dim_date: await countDays(snapshot.extent),
        snapshot: snapshot.stays.length,
      },
      bases: byName(MEASURE_NAMES, (name) => figures[name].base),
      charts: traceCharts(viewContext(snapshot, shelter.headlineRate, new URLSearchParams())),
    });
  },
};

export async function loadLineage(shelter: Shelter, withFileNames: boolean): Promise<LineageFacts> {
  const [facts, small] = await Promise.all([
    loadSummary<LineageFacts>(shelter, LINEAGE),
    countRows(shelter.id, SMALL),
  ]);
  return {
    ...facts,
    rows: { ...facts.rows, ...small },
    sources: facts.sources.map((files) => (withFileNames ? files : { ...files, latest: undefined })),
  };
}
