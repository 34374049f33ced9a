'use server';

import { refresh } from 'next/cache';
import { z } from 'zod';
import { looseText } from '@/lib/auth/fields';
import { authorize } from '@/lib/auth/guard';
import { TOKEN_KINDS } from '@/lib/auth/token';
import { createToken, revokeToken } from '@/lib/db/tokens';
import { dropReader, issueReader } from '@/lib/db/warehouse/readers';
import { answerForm, readForm, readSlug } from '@/lib/forms/answer-form';
import type { FormState } from '@/lib/forms/form-state';

const namedToken = z.object({ name: looseText });
const newToken = namedToken.extend({ kind: z.enum(TOKEN_KINDS, 'Choose what the token may do.') });

export async function addToken(_previous: unknown, form: FormData): Promise<FormState<string>> {
  return answerForm(async () => {
    const { shelter, actor } = await authorize(readSlug(form), 'admin');
    const secret = await createToken(shelter.id, readForm(form, newToken), actor);
    refresh();
    return {
      notice: 'Copy the token, and keep it as you would a password. It is shown only now.',
      value: secret,
    };
  });
}

export async function removeToken(_previous: unknown, form: FormData): Promise<FormState> {
  return answerForm(async () => {
    const { shelter, actor } = await authorize(readSlug(form), 'admin');
    await revokeToken(shelter.id, readForm(form, namedToken).name, actor);
    refresh();
    return {};
  });
}

/** For the owner alone: a login can load the database that every shelter shares. */
export async function makeReader(_previous: unknown, form: FormData): Promise<FormState<string>> {
  return answerForm(async () => {
    const { shelter, actor } = await authorize(readSlug(form), 'owner');
    const address = await issueReader(shelter, actor);
    refresh();
    return {
      notice: 'Connect with this address. It holds the password, and is shown only now.',
      value: address,
    };
  });
}

export async function removeReader(_previous: unknown, form: FormData): Promise<FormState> {
  return answerForm(async () => {
    const { shelter, actor } = await authorize(readSlug(form), 'admin');
    await dropReader(shelter, actor);
    refresh();
    return {};
  });
}
