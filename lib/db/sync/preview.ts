/** An admin's new dataset goes through an upload's columns and preview. Importing that is its first sync. */
import { randomUUID } from 'node:crypto';
import type { RecordFile } from '@/lib/domain/records';
import type { TableDescription } from '@/lib/ingest/describe-tables';
import type { Dataset } from '@/lib/sync/dataset';
import { isTableOf } from '@/lib/sync/feed-tables';
import { pullDatasets } from '@/lib/sync/pull';
import { maxPullSize, pullTimeMs, withinTime } from '@/lib/sync/limits';
import type { UploadChoices } from '@/lib/upload/choices';
import { maxUploadBytes } from '@/lib/upload/limits';
import type { Tx } from '../client';
import { checkTakesFiles } from '../imports/import';
import type { Shelter } from '../shelters';
import { storeFiles } from '../uploads/parts';
import { beginUpload, requireUpload, saveChoices } from '../uploads/uploads';
import { addFeed } from './feeds';
import { withLease } from './lease';
import { noteSuccess } from './state';

/** Gives the upload's ID. */
export async function pullForPreview(shelter: Shelter, datasets: readonly Dataset[]): Promise<string> {
  checkTakesFiles(shelter);
  const maxSize = { ...maxPullSize(), bytes: maxUploadBytes() };
  const pulls = await withLease(shelter.slug, () =>
    withinTime(pullTimeMs(), undefined, (signal) => pullDatasets(datasets, { signal, maxSize })),
  );
  const announced = pulls.map(({ file }) => ({
    name: file.name,
    size: file.bytes.length,
    lastModified: Date.now(),
  }));
  const upload = await requireUpload(shelter, (await beginUpload(shelter, announced)).id);
  const feeds = datasets.map(({ address, appToken }, at) => {
    const { fields, rows } = pulls[at];
    return { id: randomUUID(), address, appToken: appToken ?? null, fields, rows };
  });
  await saveChoices(upload, { feeds });
  await storeFiles(
    upload,
    pulls.map(({ file }) => file.bytes),
  );
  return upload.id;
}

interface Previewed {
  feeds: UploadChoices['feeds'];
  tables: readonly TableDescription[];
  files: readonly RecordFile[];
}

/** Later syncs read each table just as its preview did. A dataset that was left out becomes no feed. */
export async function addPreviewedFeeds(
  tx: Tx,
  shelterId: number,
  { feeds, tables, files }: Previewed,
  actor: string,
): Promise<void> {
  for (const feed of feeds.filter((each) => files.some(({ name }) => isTableOf(each, name)))) {
    const mappings = tables
      .filter(({ name }) => isTableOf(feed, name))
      .map(({ name, mapping }) => ({
        ...mapping,
        file: name,
        source: files.find((file) => file.name === name)?.source,
      }));
    await addFeed(tx, shelterId, { ...feed, mappings, ownerChosen: false, lastModified: null }, actor);
  }
  // This says nothing of how the shelter's other feeds are faring.
  const others = await tx.feed.count({ where: { shelterId, id: { notIn: feeds.map(({ id }) => id) } } });
  if (others === 0) await noteSuccess(tx, shelterId, new Date());
}
