import { minuteOfDay } from '../time';
import { RECORD_SHAPE } from '../records';
import type { Batch } from './batch';
import { COUNTED, eachMoment, eventKey, expectedRows, NEVER, REPEATED, SET_ASIDE, type Fold } from './fold';
import type { Ledger } from './ledger';

/** What became of a file's records. Together they are all that its accepted rows gave. */
export interface RecordCounts {
  new: number;
  changed: number;
  unchanged: number;
  repeated: number;
  setAside: number;
}

// A file's own days value can grow with every export, so it is no change.
const COMPARED_NUMBERS = ['at', 'birthDay', 'estimatedBirthDay'] as const;

function isSame({ records: { numbers, texts } }: Ledger, fold: Fold, a: number, b: number): boolean {
  return (
    fold.namedIntakeAt[a] === fold.namedIntakeAt[b] &&
    COMPARED_NUMBERS.every((name) => numbers[name][a] === numbers[name][b]) &&
    RECORD_SHAPE.texts.every((name) => texts[name].codes[a] === texts[name].codes[b])
  );
}

/** For each file of the ledger's latest import. */
export function countRecords(ledger: Ledger, fold: Fold, batch: Batch): RecordCounts[] {
  const { layerOf, layers, records } = ledger;
  const counts = batch.files.map((): RecordCounts => ({
    new: 0,
    changed: 0,
    unchanged: 0,
    repeated: 0,
    setAside: 0,
  }));
  const held = (earlier: number, row: number): boolean =>
    earlier >= 0 && fold.standing[earlier] === COUNTED && fold.goneAt[earlier] >= layerOf[row];

  const fateOf = (row: number, sameEvent: number, sameMoment: number): keyof RecordCounts => {
    if (fold.standing[row] === SET_ASIDE) return 'setAside';
    if (fold.standing[row] === REPEATED) return 'repeated';
    if (held(sameEvent, row)) {
      if (layers[layerOf[sameEvent]].batch === batch) return 'repeated';
      return isSame(ledger, fold, sameEvent, row) ? 'unchanged' : 'changed';
    }
    return held(sameMoment, row) || held(fold.corrects[row], row) ? 'changed' : 'new';
  };

  const lastOfEvent = new Map<number, number>();
  eachMoment(ledger, (rows, start, end) => {
    const byEvent = end - start > 1 && minuteOfDay(records.numbers.at[rows[start]]) === 0;
    if (byEvent) lastOfEvent.clear();
    for (let i = start, last = -1, lastOfEarlierFile = -1; i < end; i++) {
      const row = rows[i];
      if (last >= 0 && layerOf[last] < layerOf[row]) lastOfEarlierFile = last;
      const layer = layers[layerOf[row]];
      const sameEvent = byEvent ? (lastOfEvent.get(eventKey(ledger, row)) ?? -1) : lastOfEarlierFile;
      if (layer.batch === batch) counts[layer.file][fateOf(row, sameEvent, lastOfEarlierFile)]++;
      if (fold.standing[row] !== COUNTED) continue;
      last = row;
      if (byEvent) lastOfEvent.set(eventKey(ledger, row), row);
    }
  });
  return counts;
}

/** The stored records that the ledger's latest import should have held and lacks, retired or not. */
export function countLacking(ledger: Ledger, { standing, goneAt, retired }: Fold, batch: Batch): number {
  return expectedRows(ledger, batch).filter((row) => {
    const left = goneAt[row] === NEVER || (retired[row] === 1 && ledger.layers[goneAt[row]].batch === batch);
    return standing[row] === COUNTED && left;
  }).length;
}
