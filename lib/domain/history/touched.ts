import { labelRecords } from '../categories';
import { rowsHolding, rowsWhere, type TextColumn } from '../columns';
import { hull } from '../coverage';
import type { Records } from '../records';
import { MINUTES_PER_DAY } from '../time';
import { inPeriod, type Batch, type BatchFile } from './batch';
import { droppedAnimals, stepsBehind } from './feed-steps';
import type { History } from './ledger';
import { renamesAny, spellingsOf } from './spellings';

type Link = 'animalId' | 'recordId';

function collect(into: Set<string>, { codes, values }: TextColumn, rows: Int32Array): void {
  for (const row of rows) if (codes[row] !== 0) into.add(values[codes[row]]);
}

/** The rows that lie in the period of any of the files. */
function inAnyPeriod(files: readonly BatchFile[], records: Records): Int32Array {
  const span = hull(files.flatMap(({ period }) => [...period.intake, ...period.outcome]));
  if (!span) return new Int32Array(0);
  const { at } = records.numbers;
  const [first, end] = [span.from * MINUTES_PER_DAY, (span.to + 1) * MINUTES_PER_DAY];
  return rowsWhere(
    at.length,
    (row) => at[row] >= first && at[row] < end && files.some((file) => inPeriod(file, records, row)),
  );
}

function follow(
  batches: readonly Batch[],
  from: Link,
  known: Set<string>,
  to: Link,
  into: Set<string>,
): void {
  for (const { records } of batches) {
    collect(into, records.texts[to], rowsHolding(records.texts[from], known));
  }
}

/** A record ID can move from one animal to another, and then neither can be worked out alone. */
export function addLinkedAnimals(batches: readonly Batch[], animals: Set<string>): void {
  const linked = batches.filter(({ records }) => records.texts.recordId.values.length > 1);
  const recordIds = new Set<string>();
  for (let known = -1; known < animals.size;) {
    known = animals.size;
    follow(linked, 'animalId', animals, 'recordId', recordIds);
    follow(linked, 'recordId', recordIds, 'animalId', animals);
  }
}

/** The IDs of every animal whose stays may differ between two histories. Undefined means all. */
export function touchedAnimals(before: History, after: History): Set<string> | undefined {
  const kept = after.batches.filter((batch) => before.batches.includes(batch));
  const moved = [...before.batches, ...after.batches].filter((batch) => !kept.includes(batch));
  if (kept.length === 0 || renamesAny(spellingsOf(before.batches), spellingsOf(after.batches)))
    return undefined;

  const animals = new Set(moved.flatMap(({ records }) => records.texts.animalId.values.slice(1)));
  const steps = moved.flatMap((batch) => stepsBehind([...kept, ...moved], batch));
  for (const id of droppedAnimals(kept, steps)) animals.add(id);
  for (const { records, files: keptFiles } of kept) {
    // Records in a file's period are the ones that it may lack or retire.
    const files = moved
      .flatMap((batch) => batch.files)
      .filter((file) => keptFiles.some(({ source }) => source === file.source));
    collect(animals, records.texts.animalId, inAnyPeriod(files, records));
    if (before.choices === after.choices) continue;
    const [old, { labels, ofRecord }] = [
      labelRecords(records, before.choices),
      labelRecords(records, after.choices),
    ];
    collect(
      animals,
      records.texts.animalId,
      rowsWhere(
        ofRecord.length,
        (row) => old.labels[ofRecord[row]].category !== labels[ofRecord[row]].category,
      ),
    );
  }
  addLinkedAnimals([...kept, ...moved], animals);
  return animals;
}
