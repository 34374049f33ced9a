'use server';

import { redirect } from 'next/navigation';
import { z } from 'zod';
import { actionOrigin, signInWithNewPassword } from '@/lib/auth/browser-session';
import { looseText, passwordField } from '@/lib/auth/fields';
import { resetPassword } from '@/lib/db/accounts/resets';
import { answerForm, readForm } from '@/lib/forms/answer-form';
import type { FormState } from '@/lib/forms/form-state';

export async function setPassword(_previous: unknown, form: FormData): Promise<FormState> {
  return answerForm(async () => {
    await actionOrigin();
    const { token, password } = readForm(form, z.object({ token: looseText, password: passwordField }));
    const { email } = await resetPassword(token, password);
    await signInWithNewPassword(email, password);
    redirect('/');
  });
}
