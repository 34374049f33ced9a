'use server';

import { redirect } from 'next/navigation';
import { z } from 'zod';
import { signInWithNewPassword } from '@/lib/auth/browser-session';
import { looseText, passwordField } from '@/lib/auth/fields';
import { authorizeUser } from '@/lib/auth/guard';
import { changePassword } from '@/lib/db/accounts/passwords';
import { answerForm, readForm } from '@/lib/forms/answer-form';
import type { FormState } from '@/lib/forms/form-state';

export async function changeOwnPassword(_previous: unknown, form: FormData): Promise<FormState> {
  return answerForm(async () => {
    const user = await authorizeUser();
    const { current, password } = readForm(form, z.object({ current: looseText, password: passwordField }));
    await changePassword(user, current, password);
    await signInWithNewPassword(user.email, password);
    // This request still carries the session that has just ended, so it cannot draw the page again.
    redirect('/account?changed=1');
  });
}
