/** A whole dataset, as the file that an upload of it would be. */
import Papa from 'papaparse';
import { isProblem, Problem } from '@/lib/domain/problem';
import { countOf, formatBytes } from '@/lib/format/numbers';
import { LIMITS } from '@/lib/ingest/limits';
import { isPersonal } from '@/lib/ingest/mapping/header-meanings';
import type { InputFile } from '@/lib/ingest/read-files';
import { tooManyColumns } from '@/lib/ingest/tables/raw-table';
import { datasetName, type Dataset } from './dataset';
import type { PullSize } from './limits';
import { fetchPage, type Page, type PortalOptions } from './portal-page';

/** What is known of a dataset from its last pull. */
export interface Known {
  fields?: string[];
  lastModified?: string | null;
}

export interface Pull {
  file: InputFile;
  fields: string[];
  rows: number;
  /** While the portal gives this same value, the dataset has not changed. */
  lastModified: string | null;
}

export interface PullOptions extends PortalOptions {
  maxSize: PullSize;
  onProgress?: (name: string, rows: number) => void;
}

/** A page is parsed whole, so it is kept well under the 50,000 that every endpoint allows. */
const PAGE_ROWS = 20_000;
const TRIES = 3;
/** Last-Modified counts whole seconds, so a fresh one may hide a second change (RFC 9110, section 8.8.2.2). */
const SETTLED_MS = 60_000;

function csvOf(rows: string[][]): Buffer {
  return Buffer.from(`${Papa.unparse(rows, { newline: '\n' })}\n`);
}

/** Personal fields are dropped as they arrive. A row keeps to one line, which is then its place in the pull. */
function pageCsv({ rows }: Page, fields: readonly string[]): Buffer {
  const kept = fields.map((field) => !isPersonal(field));
  const cell = (value: unknown): string =>
    value === undefined || typeof value === 'object' ? '' : String(value).replace(/[\r\n]+/g, ' ');
  return csvOf(
    rows.map((row) =>
      fields.map((field, at) => (kept[at] && Object.hasOwn(row, field) ? cell(row[field]) : '')),
    ),
  );
}

function checkSize({ bytes, rows }: PullSize, most: PullSize): void {
  if (bytes <= most.bytes && rows <= most.rows) return;
  const limit = bytes > most.bytes ? formatBytes(most.bytes) : countOf(most.rows, 'row');
  const message = `It takes the sync past its limit of ${limit}. Download it, and load it with "homeward import".`;
  throw new Problem('too_large', message, 413);
}

/** Null where the dataset changed between two pages, which may have skipped or doubled rows. */
async function pullPages(
  dataset: Dataset & Known,
  options: PullOptions,
  before: PullSize,
): Promise<Pull | null> {
  const name = datasetName(dataset.address);
  let page = await fetchPage(dataset, { offset: 0, limit: PAGE_ROWS }, options);
  const { lastModified, answeredAt } = page;
  const seen = new Set(page.fields ?? dataset.fields);
  const parts: { csv: Buffer; width: number }[] = [];
  // Names that start with a colon are the portal's own.
  const fields = (): string[] => [...seen].filter((field) => !field.startsWith(':'));
  let [rows, bytes] = [0, 0];
  // A short page is no sign of the end, as a portal may give fewer rows than it is asked for.
  while (page.rows.length > 0) {
    for (const row of page.rows) for (const field in row) seen.add(field);
    if (seen.size > LIMITS.columns) throw tooManyColumns('It');
    const csv = pageCsv(page, fields());
    parts.push({ csv, width: fields().length });
    [rows, bytes] = [rows + page.rows.length, bytes + csv.length];
    checkSize({ bytes: before.bytes + bytes, rows: before.rows + rows }, options.maxSize);
    options.onProgress?.(name, rows);
    page = await fetchPage(dataset, { offset: rows, limit: PAGE_ROWS }, options);
    if (page.lastModified !== lastModified) return null;
  }
  if (rows === 0)
    throw new Problem('empty_dataset', 'It has no rows. The portal may be replacing them.', 502);

  const header = fields();
  // A field that first shows on a later page was empty in every row before it.
  const widened = parts.map(({ csv, width }) =>
    width === header.length
      ? csv
      : Buffer.from(csv.toString().replaceAll('\n', `${','.repeat(header.length - width)}\n`)),
  );
  const settled = Date.parse(answeredAt ?? '') - Date.parse(lastModified ?? '') >= SETTLED_MS;
  return {
    file: { name, bytes: Buffer.concat([csvOf([header]), ...widened]) },
    fields: header,
    rows,
    lastModified: settled ? lastModified : null,
  };
}

/** Says which dataset a failure is of. A stopped pull fails with its signal's reason. */
async function about<T>({ address }: Dataset, { signal }: PortalOptions, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (caught) {
    const error: unknown = signal.aborted ? signal.reason : caught;
    if (!isProblem(error)) throw error;
    throw new Problem(error.code, `${datasetName(address)}: ${error.message}`, error.status);
  }
}

/** Asks for one row, to spare the portal a pull of what is already on file. */
export function isUnchanged(dataset: Dataset & Known, options: PortalOptions): Promise<boolean> {
  return about(dataset, options, async () => {
    if (!dataset.lastModified) return false;
    return (await fetchPage(dataset, { offset: 0, limit: 1 }, options)).lastModified === dataset.lastModified;
  });
}

function pullDataset(dataset: Dataset & Known, options: PullOptions, before: PullSize): Promise<Pull> {
  return about(dataset, options, async () => {
    for (let tries = 0; tries < TRIES; tries++) {
      const pull = await pullPages(dataset, options, before);
      if (pull) return pull;
    }
    throw new Problem('dataset_changing', 'It kept changing while it was being read.', 502);
  });
}

/** One after another, to be gentle on the portal. The limit of size is for all of them together. */
export async function pullDatasets(
  datasets: readonly (Dataset & Known)[],
  options: PullOptions,
): Promise<Pull[]> {
  const pulls: Pull[] = [];
  const size = { bytes: 0, rows: 0 };
  for (const dataset of datasets) {
    const pull = await pullDataset(dataset, options, size);
    pulls.push(pull);
    size.bytes += pull.file.bytes.length;
    size.rows += pull.rows;
  }
  return pulls;
}
