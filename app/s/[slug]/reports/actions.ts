'use server';

import { refresh } from 'next/cache';
import { z } from 'zod';
import { authorize } from '@/lib/auth/guard';
import { issueReport, withdrawIssue } from '@/lib/db/reports';
import { answerForm, readForm, readSlug } from '@/lib/forms/answer-form';
import type { FormState } from '@/lib/forms/form-state';
import { REPORT_KINDS } from '@/lib/reports/figures';

const RELOAD = 'This form is incomplete. Reload the page and try again.';

export async function markIssued(_previous: FormState<string>, form: FormData): Promise<FormState> {
  return answerForm(async () => {
    const { shelter, actor } = await authorize(readSlug(form), 'admin');
    const fields = z.object({
      kind: z.enum(REPORT_KINDS, RELOAD),
      period: z.string(RELOAD),
      version: z.string(RELOAD),
    });
    const { version, ...name } = readForm(form, fields);
    await issueReport(shelter, name, version, actor);
    refresh();
    return {};
  });
}

export async function withdrawMark(_previous: FormState<string>, form: FormData): Promise<FormState> {
  return answerForm(async () => {
    const { shelter } = await authorize(readSlug(form), 'admin');
    await withdrawIssue(shelter.id, readForm(form, z.object({ id: z.uuid(RELOAD) })).id);
    refresh();
    return {};
  });
}
