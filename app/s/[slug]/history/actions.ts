'use server';

import { refresh } from 'next/cache';
import { z } from 'zod';
import { authorize } from '@/lib/auth/guard';
import { undoImport } from '@/lib/db/imports/undo';
import { answerForm, readForm, readSlug } from '@/lib/forms/answer-form';
import type { FormState } from '@/lib/forms/form-state';

export async function undo(_previous: FormState<string>, form: FormData): Promise<FormState> {
  return answerForm(async () => {
    const { shelter, actor } = await authorize(readSlug(form), 'admin');
    const { number } = readForm(form, z.object({ number: z.coerce.number().int() }));
    await undoImport(shelter, number, actor);
    refresh();
    return {};
  });
}
