'use server';

import { redirect } from 'next/navigation';
import { z } from 'zod';
import { actionOrigin, signInWithNewPassword } from '@/lib/auth/browser-session';
import { looseText, nameField, passwordField } from '@/lib/auth/fields';
import { authorizeUser } from '@/lib/auth/guard';
import { acceptAsUser, acceptWithNewAccount } from '@/lib/db/accounts/invitations';
import { answerForm, readForm } from '@/lib/forms/answer-form';
import type { FormState } from '@/lib/forms/form-state';

export async function joinWithNewAccount(_previous: unknown, form: FormData): Promise<FormState> {
  return answerForm(async () => {
    await actionOrigin();
    const { token, name, password } = readForm(
      form,
      z.object({ token: looseText, name: nameField, password: passwordField }),
    );
    const { email, shelter } = await acceptWithNewAccount(token, name, password);
    await signInWithNewPassword(email, password);
    redirect(`/s/${shelter.slug}`);
  });
}

export async function joinWithOwnAccount(_previous: unknown, form: FormData): Promise<FormState> {
  return answerForm(async () => {
    const user = await authorizeUser();
    const { shelter } = await acceptAsUser(looseText.parse(form.get('token')), user);
    redirect(`/s/${shelter.slug}`);
  });
}
