import type { RowOf, TableOf } from './columns';
import type { Kind } from './vocabulary';

/** Values of the `kind` column, as positions in `KINDS`. */
export const INTAKE = 0;
export const OUTCOME = 1;
export const KINDS: readonly Kind[] = ['intake', 'outcome'];

/**
 * One row is one intake or one outcome, as a file gave it. Where a file's row gives both, the intake
 * comes right before its outcome, and both have that row's `line`.
 */
export const RECORD_SHAPE = {
  numbers: [
    'kind',
    /** When it happened: a `Minute`. */
    'at',
    /** The `Minute` of the intake that an outcome names. */
    'namedIntakeAt',
    /** The line of the file on which the row starts. */
    'line',
    /** A `Day`, from a birth date. */
    'birthDay',
    /** A `Day`, counted back from an age column. */
    'estimatedBirthDay',
    /** The file's own days-in-shelter value. For checks only, never for a figure. */
    'fileDays',
  ],
  texts: [
    'animalId',
    /** The record's own ID, where the layout has one. */
    'recordId',
    /** The shelter's own word for the intake or outcome. */
    'label',
    /** Of outcomes only. */
    'subtype',
    'name',
    /** The shelter's own word, such as Kitten. */
    'animalType',
    'breed',
    'color',
    /** `female`, `male` or blank. */
    'sex',
    /** `yes`, `no` or blank. */
    'neutered',
    /** At intake. */
    'condition',
    /** The text of a birth date that was blanked: unreadable, or not possible. */
    'oddBirthDate',
  ],
} as const;

export type Records = TableOf<typeof RECORD_SHAPE>;
export type ShelterRecord = RowOf<typeof RECORD_SHAPE>;

export type RejectionReason = 'no_animal_id' | 'no_date' | 'unreadable_date' | 'future_date' | 'uneven_row';

export const REJECTION_NAMES: Record<RejectionReason, string> = {
  no_animal_id: 'No animal ID',
  no_date: 'No date',
  unreadable_date: 'A date that cannot be read',
  future_date: 'A date in the future',
  uneven_row: 'More cells than the header, or cut short',
};

export interface Rejection {
  line: number;
  column: string;
  value: string;
  reason: RejectionReason;
}

/** What is known of a file, or of a workbook's sheet, apart from its rows. */
export interface FileFacts {
  name: string;
  /** The layout's name, for readers. */
  layout: string;
  /** The records system whose animal IDs it uses. */
  source: string;
  /** Whether a row is a whole stay, so that a later row replaces both of its records. */
  rowIsStay: boolean;
  /** Accepted and rejected. */
  rowsRead: number;
  /** Headers of the columns that are not stored. */
  columnsLeftOut: string[];
  /** Whether a time was converted to the shelter's zone. */
  usedTimeZone: boolean;
  /** Whether the shelter's setting, and not the file, settled the order of day and month. */
  usedDateOrder: boolean;
}

export interface RecordFile extends FileFacts {
  records: Records;
  rejections: Rejection[];
}
