import { fieldsOf, type Field, type Mapping, type RowShape } from '@/lib/ingest/mapping/fields';

const TWINS = [
  ['intakeDate', 'outcomeDate'],
  ['intakeTime', 'outcomeTime'],
  ['intakeType', 'outcomeType'],
] as const;

/** A blank header means that the file has no such column. */
export function withColumn(mapping: Mapping, field: Field, header: string): Mapping {
  const others = Object.entries(mapping.columns).filter(([name]) => name !== field);
  return { ...mapping, columns: Object.fromEntries(header ? [...others, [field, header]] : others) };
}

/** Keeps the columns that the new shape also has. Where intakes turn out to be outcomes, or the reverse, so do their date and type. */
export function withShape(mapping: Mapping, shape: RowShape): Mapping {
  if (shape === 'skip') return { ...mapping, shape };
  const columns = { ...mapping.columns };
  const shapes = [mapping.shape, shape];
  if (shapes.includes('intakes') && shapes.includes('outcomes')) {
    for (const [one, other] of TWINS) [columns[one], columns[other]] = [columns[other], columns[one]];
  }
  const kept = fieldsOf(shape).flatMap((field) => (columns[field] ? [[field, columns[field]]] : []));
  return { ...mapping, shape, columns: Object.fromEntries(kept) };
}
