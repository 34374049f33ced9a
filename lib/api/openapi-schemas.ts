/** The JSON Schemas of the API's values and answers, from the declarations that the answers themselves follow. */
import { UNKNOWN_REASONS } from '@/lib/analytics/answer';
import { DIMENSION_NAMES, DIMENSIONS, type DimensionName } from '@/lib/analytics/dimensions';
import { MEASURE_NAMES, MEASURES, type MeasureName } from '@/lib/analytics/measures';
import { byName } from '@/lib/domain/columns';
import type { RecordCounts } from '@/lib/domain/history/reconcile';
import type { ImportReport } from '@/lib/domain/history/report';
import { REJECTION_NAMES } from '@/lib/domain/records';
import { STATUS_NAMES, valuesOf } from '@/lib/domain/vocabulary';
import { stays } from '@/lib/warehouse/base-tables';
import type { ColumnType } from '@/lib/warehouse/table';
import { MOST_REJECTIONS } from './import-options';

export type Schema = Record<string, unknown>;

export function arrayOf(items: Schema, description?: string): Schema {
  return { type: 'array', items, description };
}

function object(properties: Record<string, Schema>, optional: readonly string[] = []): Schema {
  const required = Object.keys(properties).filter((name) => !optional.includes(name));
  return { type: 'object', properties, required };
}

function count(description?: string): Schema {
  return { type: 'integer', description };
}

const TEXT = { type: 'string' };

/** A dimension whose example reads as a number has numbers for values. */
function dimensionSchema(name: DimensionName): Schema {
  const { label, description, names, written } = DIMENSIONS[name];
  const numeric = typeof written?.read(written.example.split(/[ ,]/)[0]) === 'number';
  const values = names && { enum: [...Object.keys(names), null] };
  return { title: label, description, type: [numeric ? 'integer' : 'string', 'null'], ...values };
}

function measureSchema(name: MeasureName): Schema {
  const { label, formula, leftOut, datedBy, format } = MEASURES[name];
  const fraction = format === 'rate' ? ' A fraction.' : '';
  return {
    title: label,
    description: `${formula}${fraction} Left out: ${leftOut} Dated by: ${datedBy}.`,
    type: [format === 'count' ? 'integer' : 'number', 'null'],
  };
}

const JSON_TYPES: Record<ColumnType, Schema> = {
  text: { type: ['string', 'null'] },
  integer: { type: ['integer', 'null'] },
  'double precision': { type: ['number', 'null'] },
  boolean: { type: 'boolean' },
  date: { type: ['string', 'null'], format: 'date' },
  timestamp: { type: ['string', 'null'], pattern: '^\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d$' },
};

const synthetic = {
  type: 'boolean',
  description: 'Present where the records are generated, as the sample’s are.',
};

const RECORD_FATES: Record<keyof RecordCounts, Schema> = {
  new: count(),
  changed: count(),
  unchanged: count(),
  repeated: count('Given more than once in these files.'),
  setAside: count('Foster moves and services, which are counted in nothing.'),
};

const RECONCILIATION = {
  rowsRead: count('Accepted and rejected.'),
  accepted: count(),
  rejected: count(),
  rejectedFor: object(
    byName(valuesOf(REJECTION_NAMES), (reason) => count(REJECTION_NAMES[reason])),
    valuesOf(REJECTION_NAMES),
  ),
  records: object(RECORD_FATES),
  oddBirthDates: count('Blanked, with the record kept.'),
};

const day = { type: 'string', format: 'date' };

const REPORT: Record<keyof ImportReport, Schema> = {
  ...RECONCILIATION,
  files: arrayOf(
    object({ name: TEXT, layout: TEXT, source: TEXT, columnsLeftOut: arrayOf(TEXT), ...RECONCILIATION }),
  ),
  period: { ...object({ from: day, to: day }), type: ['object', 'null'] },
  lacking: count('Stored records in the files’ period that the files lack.'),
  retired: { type: 'boolean', description: 'Whether those were taken out.' },
  unknownLabels: arrayOf(
    object({ kind: TEXT, label: TEXT, subtype: TEXT, records: count() }),
    'Labels that an admin has yet to classify.',
  ),
  stays: object(byName(valuesOf(STATUS_NAMES), (status) => count(STATUS_NAMES[status]))),
};

export const SCHEMAS = {
  Answer: object(
    {
      rows: arrayOf({
        type: 'object',
        description:
          'A key for each dimension and measure asked for. Null is a blank dimension, or an unknown figure.',
        properties: { ...byName(DIMENSION_NAMES, dimensionSchema), ...byName(MEASURE_NAMES, measureSchema) },
        additionalProperties: false,
      }),
      notes: arrayOf(
        object({
          row: count('A position in `rows`, from 0.'),
          measure: { type: 'string', enum: MEASURE_NAMES },
          code: { type: 'string', enum: ['partial', ...Object.keys(UNKNOWN_REASONS)] },
          message: TEXT,
        }),
        'Why each null figure is unknown, and which figures are of a partial period.',
      ),
      synthetic,
    },
    ['synthetic'],
  ),
  StayPage: object(
    {
      rows: arrayOf(
        object(
          Object.fromEntries(
            Object.entries(stays.columns).map(([name, { type, description }]) => [
              name,
              { ...JSON_TYPES[type], description },
            ]),
          ),
        ),
      ),
      next: { type: ['string', 'null'], description: 'The `cursor` of the next page. Null on the last.' },
      total: count('The stays that pass the filters, on all pages.'),
      version: { type: 'string', description: 'Changes with every change to the shelter’s records.' },
      synthetic,
    },
    ['synthetic'],
  ),
  Import: object({
    import: { type: ['integer', 'null'], description: 'Its number, to undo it by. Null after a dry run.' },
    ...REPORT,
    rejections: arrayOf(
      object({
        file: TEXT,
        line: count(),
        column: TEXT,
        value: TEXT,
        reason: { type: 'string', enum: valuesOf(REJECTION_NAMES) },
      }),
      `The first ${MOST_REJECTIONS} rejected rows.`,
    ),
    skipped: arrayOf(object({ name: TEXT, reason: TEXT }), 'Files and sheets that hold no records.'),
  }),
  Error: object({
    error: object({ code: TEXT, message: { ...TEXT, description: 'The cause and the remedy.' } }),
  }),
};
