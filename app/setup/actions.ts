'use server';

import { redirect } from 'next/navigation';
import { z } from 'zod';
import { actionOrigin, signInWithNewPassword } from '@/lib/auth/browser-session';
import { emailField, looseText, nameField, passwordField } from '@/lib/auth/fields';
import { createOwner } from '@/lib/db/accounts/setup';
import { answerForm, readForm } from '@/lib/forms/answer-form';
import type { FormState } from '@/lib/forms/form-state';

const ownerForm = z.object({ token: looseText, name: nameField, email: emailField, password: passwordField });

export async function makeOwner(_previous: unknown, form: FormData): Promise<FormState> {
  return answerForm(async () => {
    await actionOrigin();
    const { token, ...person } = readForm(form, ownerForm);
    await createOwner(token.trim(), person);
    await signInWithNewPassword(person.email, person.password);
    redirect('/shelters');
  });
}
