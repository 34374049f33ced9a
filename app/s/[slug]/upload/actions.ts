'use server';

import { redirect } from 'next/navigation';
import { z } from 'zod';
import { authorize } from '@/lib/auth/guard';
import { checkChoices } from '@/lib/db/imports/label-choices';
import { cancelUpload, chooseColumns, importUpload, needsLook, openUpload } from '@/lib/db/uploads/review';
import { beginUpload, requireUpload, saveChoices } from '@/lib/db/uploads/uploads';
import { Problem } from '@/lib/domain/problem';
import { answerForm, readInput } from '@/lib/forms/answer-form';
import type { FormState } from '@/lib/forms/form-state';
import { savedMappingSchema } from '@/lib/ingest/mapping/mapping-file';
import { announcedFilesSchema, labelChoicesSchema, sourceSchema } from '@/lib/upload/choices';
import { latestChoices } from '@/lib/upload/label-groups';
import type { PartPlace } from '@/lib/upload/parts';
import { changeUpload, importPreviewed } from './upload-steps';

const change = changeUpload.bind(null, 'records');

export async function begin(
  slug: string,
  files: unknown,
): Promise<FormState<{ id: string; received: PartPlace[] }>> {
  return answerForm(async () => {
    const { shelter } = await authorize(slug, 'admin');
    return { value: await beginUpload(shelter, readInput(files, announcedFilesSchema)) };
  });
}

export async function setColumns(
  slug: string,
  id: string,
  name: unknown,
  mapping: unknown,
): Promise<FormState> {
  const table = z.object({ name: z.string().min(1).max(2000), mapping: savedMappingSchema });
  return change(slug, id, (upload) => chooseColumns(upload, [readInput({ name, mapping }, table)]));
}

/** Takes the proposed columns as they stand. */
export async function confirmColumns(slug: string, id: string): Promise<FormState> {
  return change(slug, id, async (upload, shelter) => {
    await chooseColumns(upload, (await openUpload(shelter, upload)).tables.filter(needsLook));
    const unclear = (await openUpload(shelter, await requireUpload(shelter, id))).tables.find(needsLook);
    if (unclear) throw new Problem('unclear_columns', `${unclear.name}: ${unclear.doubts.join(' ')}`);
    redirect(`/s/${slug}/upload/${id}`);
  });
}

/** A blank source leaves it to each file's layout. */
export async function setSource(slug: string, id: string, source: unknown): Promise<FormState> {
  return change(slug, id, (upload) =>
    saveChoices(upload, { source: source === '' ? undefined : readInput(source, sourceSchema) }),
  );
}

export async function setRetire(slug: string, id: string, retire: unknown): Promise<FormState> {
  return change(slug, id, (upload) => saveChoices(upload, { retire: readInput(retire, z.boolean()) }));
}

export async function classify(slug: string, id: string, choices: unknown): Promise<FormState> {
  return change(slug, id, (upload) => {
    const labels = latestChoices([...upload.choices.labels, ...readInput(choices, labelChoicesSchema)]);
    checkChoices(labels);
    return saveChoices(upload, { labels });
  });
}

export async function discard(slug: string, id: string): Promise<FormState> {
  return change(slug, id, async (upload) => {
    await cancelUpload(upload);
    redirect(`/s/${slug}/${upload.choices.feeds.length > 0 ? 'sync' : 'upload'}`);
  });
}

export async function runImport(slug: string, id: string, fingerprint: string): Promise<FormState> {
  return importPreviewed(slug, `/s/${slug}`, (shelter, actor) =>
    importUpload(shelter, id, fingerprint, actor),
  );
}
