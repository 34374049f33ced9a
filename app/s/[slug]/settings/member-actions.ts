'use server';

import { refresh } from 'next/cache';
import { redirect } from 'next/navigation';
import { z } from 'zod';
import { shareableLink } from '@/lib/auth/browser-session';
import { emailField, looseText, roleField } from '@/lib/auth/fields';
import { authorizeAdmin } from '@/lib/auth/guard';
import { invite, withdrawInvitation } from '@/lib/db/accounts/invitations';
import { changeMember } from '@/lib/db/accounts/members';
import { issueReset } from '@/lib/db/accounts/resets';
import { countOf } from '@/lib/format/numbers';
import { answerForm, readForm, readSlug } from '@/lib/forms/answer-form';
import type { FormState } from '@/lib/forms/form-state';

const memberForm = z.object({ userId: looseText });

export async function inviteMember(_previous: unknown, form: FormData): Promise<FormState<string>> {
  return answerForm(async () => {
    const { shelter, user } = await authorizeAdmin(readSlug(form));
    const person = readForm(form, z.object({ email: emailField, role: roleField }));
    const { path, days } = await invite(shelter.id, person, user);
    refresh();
    const notice = `Send this link to ${person.email}. It works once, for ${countOf(days, 'day')}, and is shown only now.`;
    return { notice, value: await shareableLink(path) };
  });
}

export async function cancelInvitation(_previous: unknown, form: FormData): Promise<FormState> {
  return answerForm(async () => {
    const { shelter, user } = await authorizeAdmin(readSlug(form));
    await withdrawInvitation(shelter.id, looseText.parse(form.get('id')), user);
    refresh();
    return {};
  });
}

export async function makeResetLink(_previous: unknown, form: FormData): Promise<FormState<string>> {
  return answerForm(async () => {
    const { shelter, user } = await authorizeAdmin(readSlug(form));
    const { path, days } = await issueReset(shelter.id, readForm(form, memberForm).userId, user);
    const notice = `Send them this link to choose a new password. It works once, for ${countOf(days, 'day')}.`;
    return { notice, value: await shareableLink(path) };
  });
}

export async function setRole(_previous: unknown, form: FormData): Promise<FormState> {
  return answerForm(async () => {
    const { shelter, user } = await authorizeAdmin(readSlug(form));
    const { userId, role } = readForm(form, memberForm.extend({ role: roleField }));
    await changeMember(shelter.id, userId, role, user);
    if (userId === user.id && !user.isOwner) redirect(`/s/${shelter.slug}`);
    refresh();
    return {};
  });
}

export async function removeMember(_previous: unknown, form: FormData): Promise<FormState> {
  return answerForm(async () => {
    const { shelter, user } = await authorizeAdmin(readSlug(form));
    const { userId } = readForm(form, memberForm);
    await changeMember(shelter.id, userId, null, user);
    if (userId === user.id && !user.isOwner) redirect('/shelters');
    refresh();
    return {};
  });
}
