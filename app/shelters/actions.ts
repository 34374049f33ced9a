'use server';

import { redirect } from 'next/navigation';
import { z } from 'zod';
import { actorOf } from '@/lib/audit/entry';
import { looseText, nameField } from '@/lib/auth/fields';
import { authorizeOwner } from '@/lib/auth/guard';
import { dateFields, reportingFields, slugFromName } from '@/lib/auth/shelter-fields';
import { createShelterBy } from '@/lib/db/shelters';
import { syncShelter } from '@/lib/db/sync/sync-shelter';
import { Problem } from '@/lib/domain/problem';
import { answerForm, readForm } from '@/lib/forms/answer-form';
import type { FormState } from '@/lib/forms/form-state';
import { AUSTIN, austinAddresses } from '@/lib/sync/austin';

const shelterForm = z.object({
  name: nameField,
  slug: looseText,
  ...dateFields,
  fiscalYearStart: reportingFields.fiscalYearStart,
});

export async function addShelter(_previous: unknown, form: FormData): Promise<FormState> {
  return answerForm(async () => {
    const owner = await authorizeOwner();
    const details = readForm(form, shelterForm);
    const slug = details.slug.trim() || slugFromName(details.name);
    if (!slug)
      throw new Problem('invalid_slug', 'Give a short name in Latin letters, for the shelter’s address.');
    await createShelterBy({ ...details, slug }, actorOf(owner));
    redirect(`/s/${slug}/upload`);
  });
}

export async function loadAustin(_previous: unknown, form: FormData): Promise<FormState> {
  return answerForm(async () => {
    const owner = await authorizeOwner();
    readForm(form, z.object({ portal: z.literal(AUSTIN.slug) }));
    await syncShelter(AUSTIN, { actor: actorOf(owner), add: austinAddresses() });
    redirect(`/s/${AUSTIN.slug}`);
  });
}
