import { createHash } from 'node:crypto';
import { headerKey } from '../tables/header';
import type { RawTable } from '../tables/raw-table';
import { fieldName } from './column-choice';
import { FIELD_NAMES, fieldsOf, type Mapping, NEEDED_FIELDS, type SavedMapping, SHAPE_NAMES } from './fields';
import { type Proposal, propose } from './propose';

export interface Resolved {
  table: RawTable;
  /** Its headers are the table's own. */
  mapping: Mapping;
  origin: 'layout' | 'saved' | 'proposed';
  layout: string;
  doubts: string[];
  /** Worth knowing, but no reason to stop. */
  notes: string[];
}

/** The same for the same headers in any order, case or spacing. */
export function headerSignature(headers: readonly string[]): string {
  return createHash('sha256').update(headers.map(headerKey).sort().join(',')).digest('hex').slice(0, 32);
}

function findHeader(table: RawTable, wanted: string): string | undefined {
  const same = (header: string): boolean => header.toLowerCase() === wanted.toLowerCase();
  return (
    table.headers.find((header) => header === wanted) ??
    table.headers.find(same) ??
    table.headers.find((header) => headerKey(header) === headerKey(wanted))
  );
}

function findSaved(table: RawTable, saved: readonly SavedMapping[]): SavedMapping | undefined {
  const signature = headerSignature(table.headers);
  const fitsColumns = ({ columns }: Mapping): boolean => {
    const headers = Object.values(columns);
    return headers.length > 0 && headers.every((header) => findHeader(table, header));
  };
  return (
    saved.find(({ file }) => file === table.name) ??
    saved.find(({ file }) => file && table.name.endsWith(`/${file}`)) ??
    saved.find((mapping) => !mapping.file && mapping.signature === signature) ??
    saved.find((mapping) => !mapping.file && !mapping.signature && fitsColumns(mapping))
  );
}

function fromSaved(table: RawTable, saved: SavedMapping, proposal: Proposal): Resolved {
  const { shape, dateOrder, source = proposal.mapping.source } = saved;
  const columns: Mapping['columns'] = {};
  const doubts: string[] = [];
  for (const field of fieldsOf(shape)) {
    const wanted = saved.columns[field];
    const header = wanted && findHeader(table, wanted);
    if (header) columns[field] = header;
    else if (wanted)
      doubts.push(`The mapping takes the ${fieldName(field)} from "${wanted}", but there is no such column.`);
    else if (NEEDED_FIELDS[shape].includes(field))
      doubts.push(`A column is needed for the ${fieldName(field)}.`);
  }
  if (shape === 'stays' && columns.intakeDate && columns.intakeDate === columns.outcomeDate) {
    doubts.push(`"${columns.intakeDate}" cannot be both the intake date and the outcome date.`);
  }
  const mapping = { shape, columns, ...(dateOrder && { dateOrder }), ...(source && { source }) };
  return {
    table,
    mapping,
    origin: 'saved',
    layout: proposal.layout?.name ?? SHAPE_NAMES[shape],
    doubts,
    notes: [],
  };
}

function resolveOne(table: RawTable, mappings: readonly SavedMapping[]): Resolved {
  const proposal = propose(table);
  const { mapping, layout, doubts } = proposal;
  // A mapping that fits nothing by its columns is still the one meant, where nothing else makes sense of the table.
  const unnamed = mappings.filter(({ file, signature, shape }) => !file && !signature && shape !== 'skip');
  const saved =
    findSaved(table, mappings) ??
    (doubts.length > 0 && unnamed.length === 1 && !table.workbook ? unnamed[0] : undefined);
  if (saved) return fromSaved(table, saved, proposal);
  return {
    table,
    mapping,
    origin: layout ? 'layout' : 'proposed',
    layout: layout?.name ?? SHAPE_NAMES[mapping.shape],
    doubts,
    notes: [],
  };
}

function reshaped(resolved: Resolved, shape: Mapping['shape'], note: string): Resolved {
  const kept = FIELD_NAMES.filter(
    (field) => fieldsOf(shape).includes(field) && resolved.mapping.columns[field],
  );
  const columns = Object.fromEntries(kept.map((field) => [field, resolved.mapping.columns[field]]));
  const doubts = shape === 'skip' ? [] : resolved.doubts;
  return { ...resolved, mapping: { shape, columns }, layout: SHAPE_NAMES[shape], doubts, notes: [note] };
}

/** With any two of an ID, a date and a type, a table is too like records to be passed over. */
function holdsRecords({ columns }: Mapping): boolean {
  const signs = [
    columns.animalId,
    columns.intakeDate ?? columns.outcomeDate,
    columns.intakeType ?? columns.outcomeType,
  ];
  return signs.filter(Boolean).length >= 2;
}

/** Some of a proposal depends on the other tables of the import. */
function inCompany(resolved: Resolved, all: Resolved[]): Resolved {
  if (resolved.origin !== 'proposed') return resolved;
  const { table, mapping } = resolved;
  const beside = all.filter((other) => other !== resolved && holdsRecords(other.mapping));
  if (
    table.workbook &&
    !holdsRecords(mapping) &&
    beside.some((other) => other.table.workbook === table.workbook)
  ) {
    return reshaped(resolved, 'skip', 'This sheet holds no intakes or outcomes.');
  }
  if (mapping.shape !== 'stays' || mapping.columns.intakeType || resolved.doubts.length > 0) return resolved;
  if (beside.some((other) => other.mapping.shape === 'intakes')) {
    return reshaped(
      resolved,
      'outcomes',
      'The intakes come from another file, so its intake dates only say which intake an outcome ends.',
    );
  }
  return { ...resolved, notes: ['No column gives the intake type, so its intakes will be unclassified.'] };
}

/** Each table's mapping: the one saved for it, or else its layout's or a proposed one. */
export function resolveMappings(
  tables: readonly RawTable[],
  mappings: readonly SavedMapping[] = [],
): Resolved[] {
  const all = tables.map((table) => resolveOne(table, mappings));
  return all.map((resolved) => inCompany(resolved, all));
}

export function columnsLeftOut({ table, mapping }: Resolved): string[] {
  const used = new Set(Object.values(mapping.columns));
  return table.headers.filter((header) => !used.has(header));
}
