/** From an upload's parts to its columns, its preview and its import. */
import { createHash } from 'node:crypto';
import { isProblem, Problem } from '@/lib/domain/problem';
import type { RecordFile } from '@/lib/domain/records';
import { describeTables, type TableDescription } from '@/lib/ingest/describe-tables';
import type { Mapping } from '@/lib/ingest/mapping/fields';
import { openFiles, readRecords, type RawTable, type ReadOptions } from '@/lib/ingest/read-files';
import { differencesOf } from '@/lib/sync/feed-tables';
import { maxUnpackedUploadBytes } from '@/lib/upload/limits';
import { transaction } from '../client';
import { commitImport, planImport, type ImportPlan } from '../imports/import';
import type { Shelter } from '../shelters';
import { addPreviewedFeeds } from '../sync/preview';
import { rememberMappings, savedMappings } from './mappings';
import { assembleFiles } from './parts';
import { closeUpload, requireUpload, saveChoices, type Upload, type UploadKind } from './uploads';
import { forgetWork, reuse } from './work-cache';

export interface Skipped {
  name: string;
  reason: string;
}

export interface OpenUpload {
  shelter: Shelter;
  upload: Upload;
  tables: TableDescription[];
  rawTables: RawTable[];
  skipped: Skipped[];
  options: ReadOptions;
}

export interface Preview {
  plan: ImportPlan;
  files: RecordFile[];
  skipped: Skipped[];
  /** Changes with anything that could change the import. */
  fingerprint: string;
}

function openTables(upload: Upload): Promise<{ rawTables: RawTable[]; skipped: Skipped[] }> {
  return reuse(upload.id, 'open', '', async () => {
    const left: Skipped[] = [];
    return {
      rawTables: await openFiles(
        await assembleFiles(upload),
        (file) => left.push(file),
        maxUnpackedUploadBytes(),
      ),
      skipped: left,
    };
  });
}

/** Reads only each table's first rows. */
export async function openUpload(shelter: Shelter, upload: Upload): Promise<OpenUpload> {
  const { rawTables, skipped } = await openTables(upload);
  const options: ReadOptions = {
    timeZone: shelter.timeZone,
    dateOrder: shelter.dateOrder,
    now: new Date(),
    source: upload.choices.source,
    mappings: [...upload.choices.mappings, ...(await savedMappings(shelter.id))],
  };
  return { shelter, upload, rawTables, skipped, options, tables: describeTables(rawTables, options) };
}

/** A known layout or a remembered mapping needs nobody's look. */
export function needsLook({ sure, origin, mapping }: TableDescription): boolean {
  return !sure || (origin === 'proposed' && mapping.shape !== 'skip');
}

export async function chooseColumns(
  upload: Upload,
  tables: { name: string; mapping: Mapping }[],
): Promise<void> {
  const others = upload.choices.mappings.filter(({ file }) => !tables.some(({ name }) => name === file));
  await saveChoices(upload, {
    mappings: [...others, ...tables.map(({ name, mapping }) => ({ ...mapping, file: name }))],
  });
}

export async function previewUpload({
  shelter,
  upload,
  rawTables,
  skipped,
  options,
}: OpenUpload): Promise<Preview> {
  const readKey = JSON.stringify({ ...options, now: null });
  const read = await reuse(upload.id, 'read', readKey, async () => {
    const left = [...skipped];
    return {
      files: await readRecords(rawTables, { ...options, onSkip: (file) => left.push(file) }),
      skipped: left,
    };
  });
  const { retire, labels, feeds } = upload.choices;
  const planKey = JSON.stringify([readKey, shelter.dataVersion, shelter.fiscalYearStart, retire, labels]);
  // A new feed has no earlier pull, so all of it differs.
  const files = feeds.length > 0 ? differencesOf([], feeds, read.files) : read.files;
  const plan = await reuse(upload.id, 'plan', planKey, () =>
    planImport(shelter, { files, retire, labelChoices: labels }),
  );
  return { ...read, plan, fingerprint: createHash('sha256').update(planKey).digest('hex') };
}

async function land(shelter: Shelter, upload: Upload, fingerprint: string, actor: string): Promise<number> {
  const open = await openUpload(shelter, upload);
  const { feeds } = upload.choices;
  const { plan, files, fingerprint: current } = await previewUpload(open);
  if (current !== fingerprint)
    throw new Problem('stale', 'The data changed since the preview. Preview again.', 409);
  const { number } = await commitImport(plan, {
    actor,
    origin: feeds.length > 0 ? 'sync' : 'upload',
    async alongside(tx): Promise<void> {
      await closeUpload(tx, upload.id, { importNumber: plan.batch.number });
      await rememberMappings(tx, shelter.id, open.tables);
      if (feeds.length > 0)
        await addPreviewedFeeds(tx, shelter.id, { feeds, files, tables: open.tables }, actor);
    },
  });
  return number;
}

/** Asked twice, it gives the same import's number twice. */
export async function importOnce(
  shelter: Shelter,
  id: string,
  kind: UploadKind,
  store: (upload: Upload) => Promise<number>,
): Promise<number> {
  const upload = await requireUpload(shelter, id, kind);
  if (upload.importNumber !== null) return upload.importNumber;
  try {
    const number = await store(upload);
    forgetWork(id);
    return number;
  } catch (error) {
    if (!isProblem(error)) throw error;
    const { importNumber } = await requireUpload(shelter, id);
    if (importNumber === null) throw error;
    forgetWork(id);
    return importNumber;
  }
}

/** Imports what was previewed, or fails with the code `stale`. */
export function importUpload(
  shelter: Shelter,
  id: string,
  fingerprint: string,
  actor: string,
): Promise<number> {
  return importOnce(shelter, id, 'records', (upload) => land(shelter, upload, fingerprint, actor));
}

export async function cancelUpload({ id }: Upload): Promise<void> {
  await transaction((tx) => closeUpload(tx, id, { cancelled: true }));
  forgetWork(id);
}
