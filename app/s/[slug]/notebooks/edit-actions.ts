'use server';

import { refresh } from 'next/cache';
import { redirect } from 'next/navigation';
import { z } from 'zod';
import type { Destination } from '@/components/notebooks/save-chart';
import { authorize } from '@/lib/auth/guard';
import { listNotebooks } from '@/lib/db/notebooks/read';
import { chartCell, createNotebook, saveChart, saveNotebook } from '@/lib/db/notebooks/write';
import { checkChart } from '@/lib/explore/saved-chart';
import { answerForm, readForm, readInput, readSlug } from '@/lib/forms/answer-form';
import type { FormState } from '@/lib/forms/form-state';
import { LIMITS, notebookPath, type SaveOutcome } from '@/lib/notebooks/notebook';
import { powersOver } from '@/lib/notebooks/powers';

export async function save(
  slug: string,
  id: unknown,
  revision: unknown,
  content: unknown,
): Promise<FormState<SaveOutcome>> {
  return answerForm(async () => {
    const access = await authorize(slug, 'member');
    const value = await saveNotebook(
      access,
      readInput(id, z.string()),
      readInput(revision, z.int()),
      content,
    );
    // The menu may hold its title, and a merge may bring charts that the editor has not been sent.
    refresh();
    return { value };
  });
}

export async function saveAsNew(slug: string, content: unknown): Promise<FormState<string>> {
  return answerForm(async () => ({ value: await createNotebook(await authorize(slug, 'member'), content) }));
}

export async function listDestinations(slug: string): Promise<FormState<Destination[]>> {
  return answerForm(async () => {
    const access = await authorize(slug, 'member');
    const editable = (await listNotebooks(access)).filter((notebook) => powersOver(notebook, access).edit);
    return { value: editable.map(({ id, title }) => ({ id, title })) };
  });
}

const chartForm = z.object({
  chart: z.string('Make a chart first.').max(LIMITS.cellLength, 'This chart has too many filters to save.'),
  /** Blank for a new notebook, which takes the title. */
  id: z.string(),
  title: z.string().optional(),
  cell: z.string().optional(),
  revision: z.coerce.number().catch(0),
});

export async function saveFromExplorer(
  _previous: FormState<string>,
  form: FormData,
): Promise<FormState<string>> {
  return answerForm(async () => {
    const access = await authorize(readSlug(form), 'member');
    const { id, title, cell, revision, ...given } = readForm(form, chartForm);
    const chart = checkChart(given.chart);
    if (id) await saveChart(access, id, chart, cell ? { cell, revision } : undefined);
    const home = id || (await createNotebook(access, { title, cells: [chartCell(chart)] }));
    redirect(`${notebookPath(access.shelter.slug, home)}/edit`);
  });
}
