'use server';

import { redirect } from 'next/navigation';
import { z } from 'zod';
import { actionOrigin, signBrowserIn, signBrowserOut } from '@/lib/auth/browser-session';
import { emailField, looseText } from '@/lib/auth/fields';
import { localPath } from '@/lib/auth/origin';
import { answerForm, readForm } from '@/lib/forms/answer-form';
import type { FormState } from '@/lib/forms/form-state';

export async function signIn(_previous: unknown, form: FormData): Promise<FormState> {
  return answerForm(async () => {
    await actionOrigin();
    const { email, password, next } = readForm(
      form,
      z.object({ email: emailField, password: looseText, next: looseText }),
    );
    await signBrowserIn(email, password);
    redirect(localPath(next));
  });
}

export async function signOut(): Promise<void> {
  await signBrowserOut();
  redirect('/sign-in');
}
