import type { LabelChoice } from '../categories';
import { NONE, rowAt, tableFromRows } from '../columns';
import { makeBatch, type Batch } from '../history/batch';
import { revise, type Revision } from '../history/revise';
import { INTAKE, OUTCOME, RECORD_SHAPE, type RecordFile, type ShelterRecord } from '../records';
import { STAY_SHAPE, type Stay, type Stays } from '../stays';
import type { Minute } from '../time';

/** Records written out by hand, for tests. */

export type Draft = Partial<ShelterRecord>;

/** `2021-01-02` or `2021-01-02 10:30` */
export function minute(text: string): Minute {
  return Date.parse(`${text.length > 10 ? text.replace(' ', 'T') : `${text}T00:00`}Z`) / 60_000;
}

export function intake(animalId: string, at: string, label = 'Stray', more: Draft = {}): Draft {
  return { kind: INTAKE, animalId, at: minute(at), label, animalType: 'Dog', ...more };
}

export function outcome(animalId: string, at: string, label = 'Adoption', more: Draft = {}): Draft {
  return { ...intake(animalId, at, label, more), kind: OUTCOME };
}

/** A row is one record, or both of a stay's: then the file has one row per stay. */
export function recordFile(rows: readonly (Draft | Draft[])[], source = 'main'): RecordFile {
  const records = rows.flatMap((row, at) => {
    const [first, ...rest] = [row].flat();
    return [first, ...rest.map((end) => ({ ...end, namedIntakeAt: first.at ?? NONE }))].map((each) => ({
      ...each,
      line: at + 2,
    }));
  });
  return {
    name: 'records.csv',
    layout: 'Test',
    source,
    rowIsStay: rows.some((row) => Array.isArray(row)),
    rowsRead: rows.length,
    columnsLeftOut: [],
    usedTimeZone: false,
    usedDateOrder: false,
    records: tableFromRows(RECORD_SHAPE, records),
    rejections: [],
  };
}

export function rebuild(batches: Batch[], choices: LabelChoice[] = []): Revision {
  return revise(tableFromRows(STAY_SHAPE, []), { batches: [], choices }, { batches, choices });
}

/** The stays that the files give, one import each. */
export function staysOf(...files: RecordFile[]): Stays {
  return rebuild(files.map((file, at) => makeBatch(at + 1, [file], false))).stays;
}

/** In an order, and without the keys, that depend on how the stays were arrived at. */
export function comparable(stays: Stays): Stay[] {
  const order = ({ source, animalId }: Stay): string => JSON.stringify([source, animalId]);
  return Array.from({ length: stays.length }, (_, row) => ({ ...rowAt(stays, row), animalKey: 0 })).sort(
    (a, b) => order(a).localeCompare(order(b)) || a.stayNumber - b.stayNumber,
  );
}
