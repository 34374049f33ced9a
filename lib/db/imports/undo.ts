import type { Batch } from '@/lib/domain/history/batch';
import { Problem } from '@/lib/domain/problem';
import { undoSeriesImport } from '../series/undo';
import type { Shelter } from '../shelters';
import { changeLatest, landChange, planChange } from './change';
import { listHistory, noSuchImport, OF_RECORDS } from './staging';

function isSync({ files }: Batch): boolean {
  return files.some(({ feed }) => feed);
}

/** A sync holds only its differences from the one before, so it cannot stand without it. */
function checkLatestFirst(batches: readonly Batch[], number: number): void {
  const latest = batches.findLast(isSync)?.number;
  if (latest === number || !batches.some((batch) => batch.number === number && isSync(batch))) return;
  const message = `Import ${number} is a sync, and later syncs build on it. Undo them latest first, starting with import ${latest}.`;
  throw new Problem('later_sync', message, 409);
}

function undoRecords(shelter: Shelter, wanted: number | undefined, actor: string): Promise<number> {
  return changeLatest(shelter, async (stored) => {
    const { batches } = stored.history;
    const number = wanted ?? batches.at(-1)?.number;
    if (number === undefined)
      throw new Problem('nothing_to_undo', 'This shelter has no import to undo.', 409);
    if (number < 1 || number >= stored.nextNumber) throw noSuchImport(number);
    const rest = batches.filter((batch) => batch.number !== number);
    if (rest.length === batches.length)
      throw new Problem('already_undone', `Import ${number} is already undone.`, 409);
    checkLatestFirst(batches, number);

    const choices = stored.history.choices.filter(({ importNumber }) => importNumber !== number);
    const relabels = choices.length < stored.history.choices.length;
    const [change] = planChange(stored, { batches: rest, ...(relabels && { choices }) });
    await landChange(change, { kind: 'undo', number }, async (tx, shelterId) => {
      await tx.importUndo.create({ data: { shelterId, number, actor } });
      // The history no longer holds the feeds' last pulls, so the next sync must not pass them over as unchanged.
      if (batches.findLast(isSync)?.number === number)
        await tx.feed.updateMany({ where: { shelterId }, data: { lastModified: null } });
      const { _max } = await tx.stagedImport.aggregate({
        where: { shelterId, undo: null, ...OF_RECORDS },
        _max: { createdAt: true },
      });
      await tx.shelter.update({ where: { id: shelterId }, data: { refreshedAt: _max.createdAt } });
    });
    return number;
  });
}

/** Takes back an import, by default the latest that stands, and gives its number. */
export async function undoImport(
  shelter: Shelter,
  wanted: number | undefined,
  actor: string,
): Promise<number> {
  const entry = (await listHistory(shelter.id)).find(({ number, undo }) =>
    wanted === undefined ? !undo : number === wanted,
  );
  return entry?.origin === 'series'
    ? undoSeriesImport(shelter, entry.number, actor)
    : undoRecords(shelter, wanted, actor);
}
