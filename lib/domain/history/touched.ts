import { labelRecords } from '../categories';
import type { Records } from '../records';
import { inPeriod, type Batch } from './batch';
import { droppedAnimals, stepsBehind } from './feed-steps';
import type { History } from './ledger';
import { renamesAny, spellingsOf } from './spellings';

type Link = 'animalId' | 'recordId';

function collect(
  into: Set<string>,
  { length, texts }: Records,
  column: Link,
  passes: (row: number) => boolean,
): void {
  const { codes, values } = texts[column];
  for (let row = 0; row < length; row++) if (codes[row] !== 0 && passes(row)) into.add(values[codes[row]]);
}

function follow(
  batches: readonly Batch[],
  from: Link,
  known: Set<string>,
  to: Link,
  into: Set<string>,
): void {
  for (const { records } of batches) {
    const { codes, values } = records.texts[from];
    const isKnown = values.map((value) => known.has(value));
    collect(into, records, to, (row) => isKnown[codes[row]]);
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
    for (const file of files) collect(animals, records, 'animalId', (row) => inPeriod(file, records, row));
    if (before.choices === after.choices) continue;
    const [old, { labels, ofRecord }] = [
      labelRecords(records, before.choices),
      labelRecords(records, after.choices),
    ];
    collect(
      animals,
      records,
      'animalId',
      (row) => old.labels[ofRecord[row]].category !== labels[ofRecord[row]].category,
    );
  }
  addLinkedAnimals([...kept, ...moved], animals);
  return animals;
}
