'use client';

import { NotebookPen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ActionForm } from '@/components/forms/action-form';
import { Checkbox, Field, Input, Select } from '@/components/ui/field';
import { Notice } from '@/components/ui/notice';
import type { FormAction, FormState } from '@/lib/forms/form-state';
import { LIMITS, type NotebookEntry } from '@/lib/notebooks/notebook';
import { DropDown } from './drop-down';

export type Destination = Pick<NotebookEntry, 'id' | 'title'>;

interface SaveChartProps {
  slug: string;
  chart: string;
  title: string;
  /** Where the reader came from: a notebook, and perhaps one of its cells. */
  opened: Record<'notebook' | 'cell' | 'revision', string>;
  list: (slug: string) => Promise<FormState<Destination[]>>;
  save: FormAction<string>;
}

function SaveForm({
  slug,
  chart,
  title,
  opened,
  save,
  notebooks,
}: SaveChartProps & { notebooks: Destination[] }): ReactNode {
  const [id, setId] = useState(notebooks.find((each) => each.id === opened.notebook)?.id ?? '');
  const fields = { slug, chart, revision: opened.revision };
  return (
    <ActionForm action={save} fields={fields} submit="Save chart" look={{ small: true }}>
      <Field label="Notebook">
        <Select name="id" value={id} onChange={({ target }) => setId(target.value)}>
          <option value="">A new notebook</option>
          {notebooks.map((notebook) => (
            <option key={notebook.id} value={notebook.id}>
              {notebook.title}
            </option>
          ))}
        </Select>
      </Field>
      {!id && (
        <Field label="Its title">
          <Input
            name="title"
            required
            maxLength={LIMITS.titleLength}
            defaultValue={title.slice(0, LIMITS.titleLength)}
          />
        </Field>
      )}
      {id && id === opened.notebook && opened.cell && (
        <Checkbox
          name="cell"
          value={opened.cell}
          defaultChecked
          label="In place of the chart that I opened"
        />
      )}
    </ActionForm>
  );
}

function bringIntoView(form: HTMLElement | null): void {
  form?.scrollIntoView({ block: 'nearest' });
}

/** Asks for the list of notebooks only when opened, since the explorer draws it on every change. */
export function SaveChart(props: SaveChartProps): ReactNode {
  const [{ value, error }, setListed] = useState<FormState<Destination[]>>({});
  const unreachable = (): FormState<never> => ({ error: 'The server did not answer. Open this again.' });
  return (
    <DropDown
      onOpen={async () => setListed(await props.list(props.slug).catch(unreachable))}
      label={
        <>
          <NotebookPen size={16} aria-hidden /> Save to notebook
        </>
      }
    >
      {error && <Notice tone="bad">{error}</Notice>}
      {value && (
        <div ref={bringIntoView} className="scroll-mb-8">
          <SaveForm {...props} notebooks={value} />
        </div>
      )}
      {!value && !error && <p className="text-sm text-muted">Looking up your notebooks…</p>}
    </DropDown>
  );
}
