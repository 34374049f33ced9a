'use server';

import { redirect } from 'next/navigation';
import { z } from 'zod';
import { looseText, nameField } from '@/lib/auth/fields';
import { authorizeOwner } from '@/lib/auth/guard';
import { dateFields, reportingFields, slugFromName } from '@/lib/auth/shelter-fields';
import { createShelter } from '@/lib/db/shelters';
import { Problem } from '@/lib/domain/problem';
import { answerForm, readForm } from '@/lib/forms/answer-form';
import type { FormState } from '@/lib/forms/form-state';

const shelterForm = z.object({
  name: nameField,
  slug: looseText,
  ...dateFields,
  fiscalYearStart: reportingFields.fiscalYearStart,
});

export async function addShelter(_previous: unknown, form: FormData): Promise<FormState> {
  return answerForm(async () => {
    await authorizeOwner();
    const details = readForm(form, shelterForm);
    const slug = details.slug.trim() || slugFromName(details.name);
    if (!slug)
      throw new Problem('invalid_slug', 'Give a short name in Latin letters, for the shelter’s address.');
    await createShelter({ ...details, slug });
    redirect(`/s/${slug}/upload`);
  });
}
