'use server';

import { refresh } from 'next/cache';
import { authorize } from '@/lib/auth/guard';
import { setLabelChoices } from '@/lib/db/imports/labels';
import { answerForm, readInput } from '@/lib/forms/answer-form';
import type { FormState } from '@/lib/forms/form-state';
import { labelChoicesSchema } from '@/lib/upload/choices';

export async function saveLabels(slug: string, choices: unknown): Promise<FormState> {
  return answerForm(async () => {
    const { shelter, actor } = await authorize(slug, 'admin');
    await setLabelChoices(shelter, readInput(choices, labelChoicesSchema), actor);
    refresh();
    return {};
  });
}
