import { bucketBy, concatTables, gather, rowsWhere, takeRows } from '../columns';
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

export function inDayOrder(stays: Stays): Stays {
  const { intakeAt, outcomeAt } = stays.numbers;
  const span = spanOfMinutes(intakeAt, outcomeAt);
  if (!span) return stays;
  const days = intakeAt.map((minute, row) => firstKnownDay(minute, outcomeAt[row]) - span.from);
  return takeRows(stays, bucketBy(days, span.to - span.from + 1).items);
}

/** Works out again only the animals that the change touches. `stays` are those of `before`. */
export function revise(stays: Stays, before: History, after: History): Revision {
  const touched = touchedAnimals(before, after);
  const ledger = openLedger(after, touched);
  const fold = foldLedger(ledger);

  const { codes, values } = stays.texts.animalId;
  const isTouched = values.map((id) => touched?.has(id) ?? true);
  const kept = takeRows(
    stays,
    rowsWhere(stays.length, (row) => !isTouched[codes[row]]),
  );
  const removed = rowsWhere(
    stays.length,
    (row) => isTouched[codes[row]] && stays.numbers.stayNumber[row] === 1,
  );
  const added = deriveStays(
    ledger,
    fold,
    kept.numbers.animalKey.reduce((most, key) => Math.max(most, key), 0) + 1,
  );
  return {
    ledger,
    fold,
    removedKeys: gather(stays.numbers.animalKey, removed),
    added,
    stays: inDayOrder(concatTables(STAY_SHAPE, [kept, added.stays])),
  };
}
