import { rowAt, tableFromRows, type TableOf } from '@/lib/domain/columns';
import { inspectRecords, type ImportedFiles } from '@/lib/quality/inspect-records';
import { qualityReport, type QualityReport } from '@/lib/quality/quality-report';
import { LISTED_SHAPE, type ListedRow, type ListName } from '@/lib/quality/record-lists';
import { loadPart, loadSummary, summaryPart, type PartFamily } from './cached-parts';
import { decodeTable, encodeTable } from './column-codec';
import { planFromStaging } from './imports/change';
import { listImports, loadRejections } from './imports/staging';
import type { Shelter } from './shelters';

/** Raise it when a finding or its words change: stored reports are then made again. */
const FORMAT_VERSION = '1';

/** A page of a list reads one part, however long the list is. */
const ROWS_A_PART = 10_000;

async function standingImports(shelterId: number): Promise<Map<number, ImportedFiles>> {
  const imports = new Map<number, ImportedFiles>();
  for (const { number, report, undo } of (await listImports(shelterId)).reverse()) {
    if (undo) continue;
    const rejections = report.rejected > 0 ? await loadRejections(shelterId, number) : [];
    imports.set(number, {
      names: report.files.map(({ name }) => name),
      rowsRead: report.rowsRead,
      rejections,
    });
  }
  return imports;
}

const QUALITY: PartFamily = {
  name: 'quality',
  version: () => FORMAT_VERSION,
  async make(shelter) {
    const [{ after }, revision] = await planFromStaging(shelter);
    const { facts, lists } = inspectRecords(revision, await standingImports(shelter.id));
    const parts = summaryPart(qualityReport(after, facts));
    for (const [name, list] of Object.entries(lists)) {
      for (let start = 0; start < list.length; start += ROWS_A_PART) {
        const rows = tableFromRows(LISTED_SHAPE, list.slice(start, start + ROWS_A_PART));
        parts[`${name}/${start / ROWS_A_PART}`] = await encodeTable(rows);
      }
    }
    return parts;
  },
};

export function loadQuality(shelter: Shelter): Promise<QualityReport> {
  return loadSummary(shelter, QUALITY);
}

export async function countListed(shelter: Shelter, name: ListName): Promise<number> {
  return (await loadQuality(shelter)).findings.find(({ id }) => id === name)?.count ?? 0;
}

/** The rows from `start` up to `end`, which must not pass the list's length. */
export async function loadListed(
  shelter: Shelter,
  name: ListName,
  { start, end, withFileNames }: { start: number; end: number; withFileNames: boolean },
): Promise<Iterable<ListedRow>> {
  const tables = new Map<number, TableOf<typeof LISTED_SHAPE>>();
  for (let first = start - (start % ROWS_A_PART); first < end; first += ROWS_A_PART) {
    const payload = await loadPart(shelter, QUALITY, `${name}/${first / ROWS_A_PART}`);
    if (payload) tables.set(first, (await decodeTable(LISTED_SHAPE, payload)).table);
  }
  return {
    *[Symbol.iterator](): Generator<ListedRow> {
      for (const [first, table] of tables) {
        for (let row = Math.max(0, start - first); row < Math.min(table.length, end - first); row++)
          yield { ...rowAt(table, row), ...(withFileNames ? {} : { file: '' }) };
      }
    },
  };
}
