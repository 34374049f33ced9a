'use server';

import { refresh } from 'next/cache';
import { redirect } from 'next/navigation';
import { z } from 'zod';
import { authorize } from '@/lib/auth/guard';
import { removeFeed } from '@/lib/db/sync/feeds';
import { pullForPreview } from '@/lib/db/sync/preview';
import { syncShelter } from '@/lib/db/sync/sync-shelter';
import { retireVanished } from '@/lib/db/sync/vanished';
import { answerForm, readForm, readSlug } from '@/lib/forms/answer-form';
import type { FormState } from '@/lib/forms/form-state';
import { endpointOf } from '@/lib/sync/dataset';
import { datasetForm } from '@/lib/sync/dataset-form';
import { describeSync } from '@/lib/sync/result-words';

export async function addDatasets(_previous: unknown, form: FormData): Promise<FormState> {
  return answerForm(async () => {
    const { shelter } = await authorize(readSlug(form), 'admin');
    const { addresses, appToken } = readForm(form, datasetForm);
    const datasets = [...new Set(addresses.map(endpointOf))].map((address) => ({
      address,
      appToken: appToken || null,
    }));
    redirect(`/s/${shelter.slug}/upload/${await pullForPreview(shelter, datasets)}`);
  });
}

export async function syncNow(_previous: unknown, form: FormData): Promise<FormState> {
  return answerForm(async () => {
    const { shelter, actor } = await authorize(readSlug(form), 'admin');
    const { stored } = await syncShelter({ slug: shelter.slug }, { actor }).finally(refresh);
    return { notice: describeSync(stored) };
  });
}

export async function stopSyncing(_previous: unknown, form: FormData): Promise<FormState> {
  return answerForm(async () => {
    const { shelter, actor } = await authorize(readSlug(form), 'admin');
    await removeFeed(shelter.id, readForm(form, z.object({ id: z.uuid() })).id, actor);
    refresh();
    return {};
  });
}

export async function retire(_previous: unknown, form: FormData): Promise<FormState> {
  return answerForm(async () => {
    const { shelter, actor } = await authorize(readSlug(form), 'admin');
    // As of the version that the admin saw, so that nothing is retired unseen.
    const { dataVersion } = readForm(form, z.object({ dataVersion: z.string() }));
    await retireVanished(shelter, dataVersion, actor).finally(refresh);
    return {};
  });
}
