import { tableFromRows, textAt, type RowOf, type TableOf } from '../columns';
import type { Stays } from '../stays';
import { dayOf } from '../time';
import { COUNTED, eachMoment, eventKey, REPEATED, type Fold } from './fold';
import type { Ledger } from './ledger';
import type { Revision } from './revise';

/** One row is a description of an animal that a later import corrected. */
const CORRECTION_SHAPE = {
  numbers: ['animalKey', 'version', 'recordDay', 'fromImport', 'toImport'],
  texts: ['name', 'breed', 'neutered'],
} as const;

export type Corrections = TableOf<typeof CORRECTION_SHAPE>;
type Correction = RowOf<typeof CORRECTION_SHAPE>;

/** For each record, the one that took its place, or -1. */
function successorsOf(ledger: Ledger, { standing, goneAt, corrects }: Fold): Int32Array {
  const { layerOf } = ledger;
  const successors = new Int32Array(layerOf.length).fill(-1);
  corrects.forEach((earlier, row) => {
    if (earlier >= 0 && goneAt[earlier] === layerOf[row]) successors[earlier] = row;
  });
  const nextOfEvent = new Map<number, number>();
  eachMoment(ledger, (rows, start, end) => {
    if (end - start === 1) return;
    nextOfEvent.clear();
    for (let i = end - 1, next = -1, nextOfLaterFile = -1; i >= start; i--) {
      const row = rows[i];
      if (standing[row] === REPEATED) continue;
      if (next >= 0 && layerOf[next] > layerOf[row]) nextOfLaterFile = next;
      const sameEvent = nextOfEvent.get(eventKey(ledger, row)) ?? -1;
      if (layerOf[sameEvent] === goneAt[row]) successors[row] = sameEvent;
      else if (layerOf[nextOfLaterFile] === goneAt[row]) successors[row] = nextOfLaterFile;
      nextOfEvent.set(eventKey(ledger, row), (next = row));
    }
  });
  return successors;
}

function animalName(source: string, animalId: string): string {
  return JSON.stringify([source, animalId]);
}

/** The corrected descriptions of each animal, by its source and ID. */
function findCorrected(ledger: Ledger, fold: Fold): Map<string, Omit<Correction, 'animalKey' | 'version'>[]> {
  const { records, layers, layerOf } = ledger;
  const { texts, numbers } = records;
  const found: ReturnType<typeof findCorrected> = new Map();
  if (layers.every(({ batch }) => batch === layers[0].batch)) return found;
  const importOf = (row: number): number => layers[layerOf[row]].batch.number;
  const saidSince = layerOf.map((_, row) => importOf(row));
  const described = CORRECTION_SHAPE.texts.map((name) => texts[name].codes);
  successorsOf(ledger, fold).forEach((next, row) => {
    if (next < 0 || fold.standing[row] !== COUNTED) return;
    if (texts.animalId.codes[next] !== texts.animalId.codes[row]) return;
    if (described.every((codes) => codes[row] === codes[next])) {
      saidSince[next] = Math.min(saidSince[next], saidSince[row]);
    } else if (saidSince[row] < importOf(next)) {
      const animal = animalName(layers[layerOf[row]].source, textAt(texts.animalId, row));
      if (!found.has(animal)) found.set(animal, []);
      found.get(animal)?.push({
        name: textAt(texts.name, row),
        breed: textAt(texts.breed, row),
        neutered: textAt(texts.neutered, row) || 'unknown',
        recordDay: dayOf(numbers.at[row]),
        fromImport: saidSince[row],
        toImport: importOf(next),
      });
    }
  });
  return found;
}

function numbered(found: ReturnType<typeof findCorrected>, { length, numbers, texts }: Stays): Correction[] {
  const corrections: Correction[] = [];
  for (let row = 0; row < length && found.size > 0; row++) {
    if (numbers.stayNumber[row] !== 1) continue;
    const own = found.get(animalName(textAt(texts.source, row), textAt(texts.animalId, row)));
    if (!own) continue;
    // Several records often say the same, and are corrected together.
    const seen = new Set<string>();
    for (const each of own.sort((a, b) => a.toImport - b.toImport || a.recordDay - b.recordDay)) {
      const said = JSON.stringify([each.name, each.breed, each.neutered, each.toImport]);
      if (seen.has(said)) continue;
      corrections.push({ ...each, animalKey: numbers.animalKey[row], version: seen.add(said).size });
    }
  }
  return corrections;
}

/** Derived from the records that later imports replaced, as the stays are from the others, so undo is exact. */
export function correctionsOf({ ledger, fold, added }: Revision): Corrections {
  return tableFromRows(CORRECTION_SHAPE, numbered(findCorrected(ledger, fold), added.stays));
}
