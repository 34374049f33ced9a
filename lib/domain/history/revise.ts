import { bucketBy, concatTables, gather, keepRows, rowsHolding, rowsWhere, takeRows } from '../columns';
import { spanOfMinutes } from '../coverage';
import { firstKnownDay, STAY_SHAPE, type Stays } from '../stays';
import { deriveStays, type DerivedStays } from './derive-stays';
import { foldLedger, type Fold } from './fold';
import { openLedger, type History, type Ledger } from './ledger';
import { touchedAnimals } from './touched';

/** How a shelter's stays change when its history does. */
export interface Revision {
  /** Of the touched animals only. */
  ledger: Ledger;
  fold: Fold;
  /** The animals whose old stays go. */
  removedKeys: Int32Array;
  added: DerivedStays;
  /** All stays afterwards. */
  stays: Stays;
}

/** All the stays, or those of `rows`. */
export function inDayOrder(stays: Stays, rows: Int32Array = rowsWhere(stays.length, () => true)): Stays {
  const { intakeAt, outcomeAt } = stays.numbers;
  const span = spanOfMinutes(intakeAt, outcomeAt);
  if (!span) return stays;
  const days = new Int32Array(rows.length);
  for (let i = 0; i < rows.length; i++)
    days[i] = firstKnownDay(intakeAt[rows[i]], outcomeAt[rows[i]]) - span.from;
  return takeRows(stays, bucketBy(days, span.to - span.from + 1, rows).items);
}

/** Works out again only the animals that the change touches. `stays` are those of `before`. */
export function revise(stays: Stays, before: History, after: History): Revision {
  const touched = touchedAnimals(before, after);
  const ledger = openLedger(after, touched);
  const fold = foldLedger(ledger);

  const { animalKey, stayNumber } = stays.numbers;
  const removed = touched ? rowsHolding(stays.texts.animalId, touched) : rowsWhere(stays.length, () => true);
  const isRemoved = new Uint8Array(stays.length);
  for (const row of removed) isRemoved[row] = 1;
  let lastKey = 0;
  for (let row = 0; row < isRemoved.length; row++)
    if (isRemoved[row] === 0 && animalKey[row] > lastKey) lastKey = animalKey[row];

  const added = deriveStays(ledger, fold, lastKey + 1);
  const spliced = (): Stays => {
    const both = concatTables(STAY_SHAPE, [stays, added.stays]);
    return inDayOrder(
      both,
      rowsWhere(both.length, (row) => row >= stays.length || isRemoved[row] === 0),
    );
  };
  return {
    ledger,
    fold,
    removedKeys: gather(
      animalKey,
      keepRows(removed, (row) => stayNumber[row] === 1),
    ),
    added,
    stays: removed.length === stays.length ? inDayOrder(added.stays) : spliced(),
  };
}
