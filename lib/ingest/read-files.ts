import { Problem } from '@/lib/domain/problem';
import type { RecordFile } from '@/lib/domain/records';
import { splitEvents } from './mapping/event-log';
import { joinFourTables } from './mapping/four-tables';
import { isKnownHeader } from './mapping/header-meanings';
import { splitMovements } from './mapping/movement-report';
import { type Resolved, resolveMappings } from './mapping/resolve';
import { type ReadOptions, readTable } from './records/read-table';
import { tableOfGrid } from './tables/header';
import { jsonTable } from './tables/json';
import type { InputFile, RawTable } from './tables/raw-table';
import { readTables } from './tables/read-tables';

export type { InputFile, RawTable, ReadOptions };

/** Unpacks the files and finds their headers. The four tables come back as one, and a log or a report as several. */
export async function openFiles(
  inputs: readonly InputFile[],
  onSkip?: ReadOptions['onSkip'],
  maxUnpackedBytes?: number,
): Promise<RawTable[]> {
  const tables = await readTables(inputs, {
    readGrid: (name, rows) => tableOfGrid(name, rows, isKnownHeader),
    readJson: (name, text) => [jsonTable(name, text)],
    onSkip,
    maxUnpackedBytes,
  });
  return joinFourTables(tables).flatMap(splitMovements).flatMap(splitEvents);
}

function unclearColumns(unclear: Resolved[]): Problem {
  const reasons = unclear.map(({ table, doubts }) => {
    const headers = table.headers.slice(0, 60).map((header) => `"${header}"`);
    return [
      `The columns of ${table.name} are not clear.`,
      ...doubts.map((doubt) => `- ${doubt}`),
      `Its header has ${headers.join(', ')}.`,
    ].join('\n');
  });
  const drafts = unclear.map(({ table, mapping }) => ({ file: table.name, ...mapping }));
  return new Problem(
    'unclear_columns',
    `${reasons.join('\n\n')}\n\nAdd any missing column to the file, or say which column is which: correct the mapping below, ` +
      `save it as a JSON file and give it with --mapping FILE.\n${JSON.stringify(drafts, null, 2)}`,
  );
}

/** Every table's records, unless any table's mapping is in doubt. */
export async function readRecords(tables: readonly RawTable[], options: ReadOptions): Promise<RecordFile[]> {
  const all = resolveMappings(tables, options.mappings);
  const unclear = all.filter(({ doubts }) => doubts.length > 0);
  if (unclear.length > 0) throw unclearColumns(unclear);

  const files: RecordFile[] = [];
  for (const resolved of all) {
    const { table, mapping, notes } = resolved;
    if (mapping.shape === 'skip') {
      options.onSkip?.({ name: table.name, reason: notes[0] ?? 'Its mapping leaves it out.' });
    } else if (table.sample.length > 0) {
      files.push(await readTable(resolved, options));
    } else if (table.workbook) {
      options.onSkip?.({ name: table.name, reason: 'This sheet has a header and no rows.' });
    } else {
      throw new Problem(
        'empty_file',
        `${table.name} has a header but no rows. Check the export's period and filters, or leave this file out.`,
      );
    }
  }
  if (files.length > 0) return files;
  const names = tables.map(({ name }) => name).join(', ') || 'this import';
  throw new Problem(
    'no_records',
    `There are no rows to import in ${names}. Choose a file of intakes, outcomes or stays.`,
  );
}

/** From files as they were given to records, in order of file name. */
export async function readFiles(inputs: readonly InputFile[], options: ReadOptions): Promise<RecordFile[]> {
  return readRecords(await openFiles(inputs, options.onSkip, options.maxUnpackedBytes), options);
}
