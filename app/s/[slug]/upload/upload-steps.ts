/** What the actions on uploads of records and of series share. */
import { refresh, revalidatePath } from 'next/cache';
import { redirect } from 'next/navigation';
import { authorize } from '@/lib/auth/guard';
import type { Shelter } from '@/lib/db/shelters';
import { requireUpload, type Upload, type UploadKind } from '@/lib/db/uploads/uploads';
import { answerForm } from '@/lib/forms/answer-form';
import type { FormState } from '@/lib/forms/form-state';

/** Does something to an upload, then shows the page again. */
export function changeUpload(
  kind: UploadKind,
  slug: string,
  id: string,
  work: (upload: Upload, shelter: Shelter) => Promise<void>,
): Promise<FormState> {
  return answerForm(async () => {
    const { shelter } = await authorize(slug, 'admin');
    await work(await requireUpload(shelter, id, kind), shelter);
    refresh();
    return {};
  });
}

/** Imports and goes on to `next`, or shows a new preview where the old one is stale. */
export async function importPreviewed(
  slug: string,
  next: string,
  store: (shelter: Shelter, actor: string) => Promise<number>,
): Promise<FormState> {
  const answer = await answerForm(async () => {
    const { shelter, actor } = await authorize(slug, 'admin');
    await store(shelter, actor);
    revalidatePath('/s/[slug]', 'layout');
    redirect(next);
  });
  if (answer.code !== 'stale') return answer;
  refresh();
  return {
    error:
      'The shelter’s data or this upload’s choices changed since the preview, so nothing was imported. This is the new preview: look it over, then import.',
  };
}
