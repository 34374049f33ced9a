'use server';

import { refresh } from 'next/cache';
import { redirect } from 'next/navigation';
import { z } from 'zod';
import { looseText, nameField } from '@/lib/auth/fields';
import { authorize } from '@/lib/auth/guard';
import { dateFields, reportingFields, tickBox } from '@/lib/auth/shelter-fields';
import {
  changeDateSettings,
  changePublishing,
  changeReporting,
  deleteShelter,
} from '@/lib/db/shelter-settings';
import { answerForm, readForm, readSlug } from '@/lib/forms/answer-form';
import type { FormState } from '@/lib/forms/form-state';

export async function saveReporting(_previous: unknown, form: FormData): Promise<FormState> {
  return answerForm(async () => {
    const { shelter, actor } = await authorize(readSlug(form), 'admin');
    await changeReporting(
      shelter.id,
      readForm(form, z.object({ name: nameField, ...reportingFields })),
      actor,
    );
    refresh();
    return { notice: 'Saved.' };
  });
}

export async function saveDates(_previous: unknown, form: FormData): Promise<FormState> {
  return answerForm(async () => {
    const { shelter, actor } = await authorize(readSlug(form), 'admin');
    await changeDateSettings(shelter.id, readForm(form, z.object(dateFields)), actor);
    refresh();
    return { notice: 'Saved. Files are read this way from now on.' };
  });
}

export async function savePublishing(_previous: unknown, form: FormData): Promise<FormState> {
  return answerForm(async () => {
    const { shelter, actor } = await authorize(readSlug(form), 'admin');
    const choice = readForm(form, z.object({ published: tickBox, rowsPublished: tickBox }));
    await changePublishing(shelter.id, choice, actor);
    refresh();
    if (!choice.published) return { notice: 'Saved. Only members can read anything.' };
    return {
      notice: `Saved. Anyone can read the figures${choice.rowsPublished ? ' and' : ', but not'} single animals’ rows.`,
    };
  });
}

export async function confirmDeletion(_previous: unknown, form: FormData): Promise<FormState> {
  return answerForm(async () => {
    const { shelter } = await authorize(readSlug(form), 'admin');
    await deleteShelter(shelter, looseText.parse(form.get('name')));
    redirect('/shelters');
  });
}
