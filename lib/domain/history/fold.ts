import { NONE, rowsWhere } from '../columns';
import { OUTCOME } from '../records';
import { minuteOfDay } from '../time';
import { inPeriod, type Batch } from './batch';
import { droppedBy, stepsBehind, type FeedStep } from './feed-steps';
import { eachAnimal, rowMate, type Layer, type Ledger } from './ledger';

/** What its own file makes of a record. */
export const [COUNTED, REPEATED, SET_ASIDE] = [0, 1, 2];

export const NEVER = 0x7fffffff;

/** Which of a ledger's records are current. */
export interface Fold {
  standing: Uint8Array;
  /** The layer that replaces or retires each record, or `NEVER`. */
  goneAt: Int32Array;
  /** 1 where it was retired, with nothing in its place. */
  retired: Uint8Array;
  /** The intake time that each outcome names, once repeats and set-aside intakes are taken into account. */
  namedIntakeAt: Int32Array;
  /** For a record that replaces one of another moment, by its ID or as part of a row: that one. Else -1. */
  corrects: Int32Array;
}

export function isCurrent({ standing, goneAt }: Fold, row: number): boolean {
  return standing[row] === COUNTED && goneAt[row] === NEVER;
}

/** Visits each run of records of one source, animal, kind and minute, in the order imported. */
export function eachMoment(
  ledger: Ledger,
  visit: (rows: Int32Array, start: number, end: number) => void,
): void {
  const { kind, at } = ledger.records.numbers;
  const order = (a: number, b: number): number => kind[a] - kind[b] || at[a] - at[b] || a - b;
  eachAnimal(ledger, (rows) => {
    let sorted = true;
    for (let i = 1; i < rows.length && sorted; i++) sorted = order(rows[i - 1], rows[i]) < 0;
    if (!sorted) rows.sort(order);
    for (let start = 0, end = 1; start < rows.length; start = end++) {
      while (end < rows.length && kind[rows[end]] === kind[rows[start]] && at[rows[end]] === at[rows[start]])
        end++;
      visit(rows, start, end);
    }
  });
}

/** Tells apart the records of one moment: by label at midnight, as a date can hold two real events. */
export function eventKey({ records }: Ledger, row: number): number {
  return minuteOfDay(records.numbers.at[row]) === 0 ? records.texts.label.codes[row] : 0;
}

function setAside(ledger: Ledger, { standing, namedIntakeAt }: Fold): void {
  const { labels, ofRecord } = ledger.labelling;
  for (let row = 0; row < ofRecord.length; row++) {
    const { category } = labels[ofRecord[row]];
    if (category !== 'movement' && category !== 'service') continue;
    standing[row] = SET_ASIDE;
    const mate = rowMate(ledger, row);
    if (mate < 0) continue;
    if (category === 'service') standing[mate] = SET_ASIDE;
    if (ledger.records.numbers.kind[mate] === OUTCOME) namedIntakeAt[mate] = NONE;
  }
}

/** `rows` are one moment's records in one file. The last of each event wins. */
function markRepeats(ledger: Ledger, { standing, namedIntakeAt }: Fold, rows: Int32Array): void {
  const winners = new Map<number, number>();
  for (let i = rows.length - 1; i >= 0; i--) {
    const row = rows[i];
    if (standing[row] === SET_ASIDE) continue;
    const winner = winners.get(eventKey(ledger, row));
    if (winner === undefined) {
      winners.set(eventKey(ledger, row), row);
      continue;
    }
    standing[row] = REPEATED;
    if (namedIntakeAt[row] !== NONE && namedIntakeAt[row] !== namedIntakeAt[winner])
      namedIntakeAt[winner] = NONE;
  }
}

function replaceByMoment(ledger: Ledger, fold: Fold): void {
  const { layerOf, layers } = ledger;
  const { goneAt, corrects } = fold;
  eachMoment(ledger, (rows, start, end) => {
    if (end - start === 1) return;
    let [nextLayer, nextStayRow] = [NEVER, -1];
    for (let last = end, first = end - 1; first >= start; last = first--) {
      const layer = layerOf[rows[first]];
      while (first > start && layerOf[rows[first - 1]] === layer) first--;
      if (last - first > 1) markRepeats(ledger, fold, rows.subarray(first, last));
      for (let i = first; i < last; i++) {
        goneAt[rows[i]] = Math.min(goneAt[rows[i]], nextLayer);
        const mate = nextStayRow < 0 ? -1 : rowMate(ledger, rows[i]);
        if (mate < 0) continue;
        goneAt[mate] = Math.min(goneAt[mate], layerOf[nextStayRow]);
        const successor = rowMate(ledger, nextStayRow);
        if (successor >= 0) corrects[successor] = Math.max(corrects[successor], mate);
      }
      nextLayer = layer;
      if (layers[layer].rowIsStay) nextStayRow = rows[last - 1];
    }
  });
}

function replaceByRecordId({ records, layerOf, sourceOfLayer }: Ledger, { goneAt, corrects }: Fold): void {
  const { codes, values } = records.texts.recordId;
  // Walking backwards: the last row met with each ID, and the nearest one of a later layer than that.
  const [nearest, later] = [new Map<number, number>(), new Map<number, number>()];
  for (let row = codes.length - 1; row >= 0; row--) {
    if (codes[row] === 0) continue;
    const id = (sourceOfLayer[layerOf[row]] * values.length + codes[row]) * 2 + records.numbers.kind[row];
    const met = nearest.get(id);
    if (met !== undefined && layerOf[met] > layerOf[row]) later.set(id, met);
    nearest.set(id, row);
    const successor = later.get(id);
    if (successor === undefined) continue;
    goneAt[row] = Math.min(goneAt[row], layerOf[successor]);
    corrects[successor] = Math.max(corrects[successor], row);
  }
}

/**
 * Whether a file should have held an earlier record. Between files of whole stays, both ends must lie in the
 * period, since such an export is filtered by one end and has stragglers at the other.
 */
function belongsIn(ledger: Ledger, file: Layer, row: number): boolean {
  const own = ledger.layers[ledger.layerOf[row]];
  if (own.batch.number >= file.batch.number || own.source !== file.source) return false;
  const mate = file.rowIsStay ? rowMate(ledger, row) : -1;
  return inPeriod(file, ledger.records, row) && (mate < 0 || inPeriod(file, ledger.records, mate));
}

/** The rows that some syncs found changed or gone. Those that nothing has replaced have vanished. */
export function droppedRows({ records, layers, layerOf }: Ledger, steps: readonly FeedStep[]): Int32Array {
  if (steps.length === 0) return new Int32Array();
  const dropped = droppedBy(steps);
  const lines = layers.map(({ feed, batch }) => feed && dropped(feed.key, batch.number));
  return rowsWhere(records.length, (row) => lines[layerOf[row]]?.has(records.numbers.line[row]) ?? false);
}

/** The earlier rows that an import should have held: those of its files' periods, and those its feeds dropped. */
export function expectedRows(ledger: Ledger, batch: Batch): Int32Array {
  const files = ledger.layers.filter((layer) => layer.batch === batch);
  const batches = [...new Set(ledger.layers.map((layer) => layer.batch))];
  const dropped = new Set(droppedRows(ledger, stepsBehind(batches, batch)));
  return rowsWhere(
    ledger.records.length,
    (row) => dropped.has(row) || files.some((file) => belongsIn(ledger, file, row)),
  );
}

function retire(ledger: Ledger, { goneAt, retired }: Fold): void {
  ledger.layers.forEach(({ batch, file }, layer) => {
    // Any of the import's files may yet replace a record, so the last one does the retiring.
    if (!batch.retires || file !== batch.files.length - 1) return;
    for (const row of expectedRows(ledger, batch)) {
      if (goneAt[row] <= layer) continue;
      goneAt[row] = layer;
      retired[row] = 1;
    }
  });
}

export function foldLedger(ledger: Ledger): Fold {
  const { length, numbers } = ledger.records;
  const fold: Fold = {
    standing: new Uint8Array(length),
    goneAt: new Int32Array(length).fill(NEVER),
    retired: new Uint8Array(length),
    namedIntakeAt: numbers.namedIntakeAt.slice(),
    corrects: new Int32Array(length).fill(-1),
  };
  setAside(ledger, fold);
  replaceByMoment(ledger, fold);
  replaceByRecordId(ledger, fold);
  retire(ledger, fold);
  return fold;
}
