import { labelRecords, type LabelChoice, type Labelling } from '../categories';
import { bucketBy, concatTables, rowsHolding, rowsWhere, takeRows, type Buckets } from '../columns';
import { INTAKE, RECORD_SHAPE, type Records } from '../records';
import type { Batch, BatchFile } from './batch';
import { respell, spellingsOf } from './spellings';

/** Everything that a shelter's figures are derived from. */
export interface History {
  /** The imports that are not undone, earliest first. */
  batches: Batch[];
  choices: LabelChoice[];
}

/** One file of one import. A later layer replaces what earlier ones hold. */
export interface Layer extends BatchFile {
  batch: Batch;
  /** Its position among the import's files. */
  file: number;
}

/** Every record ever imported for some animals, in the order imported. */
export interface Ledger {
  records: Records;
  labelling: Labelling;
  layers: Layer[];
  layerOf: Int32Array;
  /** The position of each layer's source among the distinct sources. */
  sourceOfLayer: Int32Array;
  /** The records of each animal. The same ID in two sources is two animals. */
  animals: Buckets;
}

/** For the animals with these IDs, or for all. */
export function openLedger({ batches, choices }: History, animalIds?: ReadonlySet<string>): Ledger {
  const layers: Layer[] = [];
  const layerRuns: number[] = [];
  const parts = batches.map((batch) => {
    const { length, texts } = batch.records;
    const rows = animalIds ? rowsHolding(texts.animalId, animalIds) : rowsWhere(length, () => true);
    let [end, taken] = [0, 0];
    batch.files.forEach((facts, file) => {
      const start = taken;
      for (end += facts.records; taken < rows.length && rows[taken] < end;) taken++;
      layers.push({ ...facts, batch, file });
      layerRuns.push(taken - start);
    });
    return rows.length === length ? batch.records : takeRows(batch.records, rows);
  });
  const records = respell(concatTables(RECORD_SHAPE, parts), spellingsOf(batches));
  const layerOf = new Int32Array(records.length);
  layerRuns.reduce((start, run, layer) => (layerOf.fill(layer, start, start + run), start + run), 0);

  const sources = [...new Set(layers.map(({ source }) => source))];
  const sourceOfLayer = Int32Array.from(layers, ({ source }) => sources.indexOf(source));
  const { codes, values } = records.texts.animalId;
  const animalOf = codes.map((code, row) => code * sources.length + sourceOfLayer[layerOf[row]]);
  const animals = bucketBy(animalOf, values.length * sources.length);
  return { records, labelling: labelRecords(records, choices), layers, layerOf, sourceOfLayer, animals };
}

/** The other record of the same row of a file, or -1. */
export function rowMate({ records: { numbers }, layers, layerOf }: Ledger, row: number): number {
  if (!layers[layerOf[row]].rowIsStay) return -1;
  const mate = numbers.kind[row] === INTAKE ? row + 1 : row - 1;
  const sameRow = mate >= 0 && layerOf[mate] === layerOf[row] && numbers.line[mate] === numbers.line[row];
  return sameRow && numbers.kind[mate] !== numbers.kind[row] ? mate : -1;
}

/** Visits each animal that has records, with a view of its rows that may be reordered. */
export function eachAnimal({ animals: { items, starts } }: Ledger, visit: (rows: Int32Array) => void): void {
  for (let animal = 0; animal + 1 < starts.length; animal++) {
    if (starts[animal] < starts[animal + 1]) visit(items.subarray(starts[animal], starts[animal + 1]));
  }
}
