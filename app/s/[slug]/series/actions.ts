'use server';

import { redirect } from 'next/navigation';
import { authorize } from '@/lib/auth/guard';
import { importSeriesUpload } from '@/lib/db/series/review';
import { cancelUpload } from '@/lib/db/uploads/review';
import { beginUpload, saveChoices } from '@/lib/db/uploads/uploads';
import { answerForm, readInput } from '@/lib/forms/answer-form';
import type { FormState } from '@/lib/forms/form-state';
import { readingSchema, seriesChoiceSchema, withChoice } from '@/lib/series/choices';
import { checkSeriesBytes } from '@/lib/series/read/read-series';
import { announcedFilesSchema } from '@/lib/upload/choices';
import { changeUpload, importPreviewed } from '../upload/upload-steps';

export async function beginSeries(
  slug: string,
  files: unknown,
): Promise<FormState<Awaited<ReturnType<typeof beginUpload>>>> {
  return answerForm(async () => {
    const { shelter } = await authorize(slug, 'admin');
    const announced = readInput(files, announcedFilesSchema);
    checkSeriesBytes(announced);
    return { value: await beginUpload(shelter, announced, 'series') };
  });
}

export async function chooseSeries(slug: string, id: string, choice: unknown): Promise<FormState> {
  return changeUpload('series', slug, id, (upload) =>
    saveChoices(upload, { series: withChoice(upload.choices.series, readInput(choice, seriesChoiceSchema)) }),
  );
}

export async function setReading(slug: string, id: string, reading: unknown): Promise<FormState> {
  return changeUpload('series', slug, id, (upload) =>
    saveChoices(upload, { series: { ...upload.choices.series, ...readInput(reading, readingSchema) } }),
  );
}

export async function discardSeries(slug: string, id: string): Promise<FormState> {
  return changeUpload('series', slug, id, async (upload) => {
    await cancelUpload(upload);
    redirect(`/s/${slug}/series`);
  });
}

export async function importSeries(slug: string, id: string, fingerprint: string): Promise<FormState> {
  return importPreviewed(slug, `/s/${slug}/series`, (shelter, actor) =>
    importSeriesUpload(shelter, id, fingerprint, actor),
  );
}
