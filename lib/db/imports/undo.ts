import { Problem } from '@/lib/domain/problem';
import type { Shelter } from '../shelters';
import { changeLatest, landChange, planChange } from './change';
import { noSuchImport } from './staging';

/** Takes back an import, by default the latest that stands, and gives its number. */
export function undoImport(shelter: Shelter, wanted: number | undefined, actor: string): Promise<number> {
  return changeLatest(shelter, async (stored) => {
    const { batches } = stored.history;
    const number = wanted ?? batches.at(-1)?.number;
    if (number === undefined)
      throw new Problem('nothing_to_undo', 'This shelter has no import to undo.', 409);
    if (number < 1 || number >= stored.nextNumber) throw noSuchImport(number);
    const rest = batches.filter((batch) => batch.number !== number);
    if (rest.length === batches.length)
      throw new Problem('already_undone', `Import ${number} is already undone.`, 409);

    const choices = stored.history.choices.filter(({ importNumber }) => importNumber !== number);
    const [change] = planChange(stored, { batches: rest, choices });
    await landChange(change, { kind: 'undo', number }, async (tx, shelterId) => {
      await tx.importUndo.create({ data: { shelterId, number, actor } });
      const { _max } = await tx.stagedImport.aggregate({
        where: { shelterId, undo: null },
        _max: { createdAt: true },
      });
      await tx.shelter.update({ where: { id: shelterId }, data: { refreshedAt: _max.createdAt } });
    });
    return number;
  });
}
