'use client';

import { useOptimistic, useState, type ReactNode } from 'react';
import { Field, Select } from '@/components/ui/field';
import { Notice } from '@/components/ui/notice';
import { valuesOf } from '@/lib/domain/vocabulary';
import type { FormState } from '@/lib/forms/form-state';
import type { TableDescription } from '@/lib/ingest/describe-tables';
import {
  FIELDS,
  fieldsOf,
  SHAPE_NAMES,
  type Field as FieldName,
  type Mapping,
} from '@/lib/ingest/mapping/fields';
import { withColumn, withShape } from '@/lib/upload/edit-mapping';
import { useSaving } from './use-saving';

interface ColumnEditorProps {
  table: TableDescription;
  save: (file: string, mapping: Mapping) => Promise<FormState>;
}

const MAIN_FIELDS: readonly FieldName[] = [
  'animalId',
  'intakeDate',
  'intakeType',
  'outcomeDate',
  'outcomeType',
  'animalType',
  'breed',
];

const DATE_ORDER_NAMES = {
  month_first: 'Month first: 03/04 is March 4',
  day_first: 'Day first: 03/04 is 3 April',
};

function Samples({ values }: { values: TableDescription['samples'][number]['values'] }): ReactNode {
  return (
    <ul className="grid content-center gap-0.5 text-sm sm:pt-5">
      {values.slice(0, 3).map(({ raw, read }, i) => (
        <li key={i} className="wrap-anywhere">
          <span className="text-muted">{raw}</span>
          {read !== raw && (
            <>
              <span aria-hidden> → </span>
              <span className="sr-only"> is read as </span>
              {read === null ? <strong className="text-bad">cannot be read</strong> : read || 'blank'}
            </>
          )}
        </li>
      ))}
    </ul>
  );
}

/** Each change is saved at once, and the values beside it are read again. */
export function ColumnEditor({ table, save }: ColumnEditorProps): ReactNode {
  const [mapping, showMapping] = useOptimistic(table.mapping);
  const { isSaving, error, run } = useSaving();

  // Fields stay where they first stood, so that none jumps away under the pointer.
  const [firstMapping] = useState(table.mapping);
  const fields = fieldsOf(mapping.shape);
  const shown = new Set(fields.filter((field) => MAIN_FIELDS.includes(field) || firstMapping.columns[field]));
  const others = fields.filter((field) => !shown.has(field));

  function change(next: Mapping): void {
    run(() => {
      showMapping(next);
      return save(table.name, next);
    });
  }

  function fieldRow(field: FieldName): ReactNode {
    return (
      <div key={field} className="grid gap-x-4 gap-y-2 border-t pt-3 sm:grid-cols-2">
        <Field label={FIELDS[field].label} hint={FIELDS[field].hint}>
          <Select
            value={mapping.columns[field] ?? ''}
            onChange={({ target }) => change(withColumn(mapping, field, target.value))}
          >
            <option value="">Not in this file</option>
            {table.columns.map(({ header, personal }) => (
              <option key={header} value={header}>
                {personal ? `${header} (looks personal)` : header}
              </option>
            ))}
          </Select>
        </Field>
        <div className={isSaving ? 'opacity-50' : undefined}>
          <Samples values={table.samples.find((sample) => sample.field === field)?.values ?? []} />
        </div>
      </div>
    );
  }

  return (
    <div className="grid gap-4" aria-busy={isSaving}>
      {error && <Notice tone="bad">{error}</Notice>}
      {!table.sure && (
        <Notice tone="warn" title="Please check">
          <ul className="list-disc pl-5">
            {table.doubts.map((doubt) => (
              <li key={doubt}>{doubt}</li>
            ))}
          </ul>
        </Notice>
      )}
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label="What the rows are">
          <Select
            value={mapping.shape}
            onChange={({ target }) => change(withShape(mapping, valuesOf(SHAPE_NAMES)[target.selectedIndex]))}
          >
            {valuesOf(SHAPE_NAMES).map((shape) => (
              <option key={shape} value={shape}>
                {SHAPE_NAMES[shape]}
              </option>
            ))}
          </Select>
        </Field>
        {mapping.shape !== 'skip' && (
          <Field label="Order of day and month">
            <Select
              value={mapping.dateOrder ?? ''}
              onChange={({ target }) =>
                change({
                  ...mapping,
                  dateOrder: valuesOf(DATE_ORDER_NAMES).find((order) => order === target.value),
                })
              }
            >
              <option value="">As the dates show, or else as in Settings</option>
              {valuesOf(DATE_ORDER_NAMES).map((order) => (
                <option key={order} value={order}>
                  {DATE_ORDER_NAMES[order]}
                </option>
              ))}
            </Select>
          </Field>
        )}
      </div>
      {fields.filter((field) => shown.has(field)).map(fieldRow)}
      {others.length > 0 && (
        <details className="border-t pt-3">
          <summary className="link cursor-pointer text-sm">Other things that a column can hold</summary>
          <div className="mt-3 grid gap-4">{others.map(fieldRow)}</div>
        </details>
      )}
    </div>
  );
}
