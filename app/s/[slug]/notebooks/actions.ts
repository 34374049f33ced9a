'use server';

import { refresh } from 'next/cache';
import { redirect } from 'next/navigation';
import { z } from 'zod';
import { authorize } from '@/lib/auth/guard';
import type { Access } from '@/lib/auth/rights';
import { deleteNotebook, pinNotebook, shareNotebook } from '@/lib/db/notebooks/manage';
import { requireNotebook } from '@/lib/db/notebooks/read';
import { createNotebook } from '@/lib/db/notebooks/write';
import { answerForm, readForm, readSlug } from '@/lib/forms/answer-form';
import type { FormState } from '@/lib/forms/form-state';
import { FILE_TOO_LARGE, LIMITS, notebookPath, SHARINGS } from '@/lib/notebooks/notebook';
import { copyOf, readNotebookFile } from '@/lib/notebooks/notebook-file';

type Answer = FormState<string>;

const named = z.object({ id: z.string('Choose a notebook.') });

function asMember(form: FormData, work: (access: Access) => Promise<Answer>): Promise<Answer> {
  return answerForm(async () => work(await authorize(readSlug(form), 'member')));
}

async function open(access: Access, content: unknown, page = ''): Promise<never> {
  redirect(notebookPath(access.shelter.slug, await createNotebook(access, content)) + page);
}

export async function create(_previous: Answer, form: FormData): Promise<Answer> {
  return asMember(form, (access) => open(access, { title: form.get('title'), cells: [] }, '/edit'));
}

export async function importFile(_previous: Answer, form: FormData): Promise<Answer> {
  return asMember(form, async (access) => {
    const { file } = readForm(
      form,
      z.object({ file: z.file('Choose a file.').max(LIMITS.fileBytes, FILE_TOO_LARGE) }),
    );
    return open(access, readNotebookFile(await file.text()));
  });
}

export async function copy(_previous: Answer, form: FormData): Promise<Answer> {
  return asMember(form, async (access) =>
    open(access, copyOf(await requireNotebook(access, readForm(form, named).id))),
  );
}

export async function share(_previous: Answer, form: FormData): Promise<Answer> {
  return asMember(form, async (access) => {
    const { id, sharing } = readForm(
      form,
      named.extend({ sharing: z.enum(SHARINGS, 'Choose who may open it.') }),
    );
    await shareNotebook(access, id, sharing);
    refresh();
    return { notice: 'Saved.' };
  });
}

export async function pin(_previous: Answer, form: FormData): Promise<Answer> {
  return asMember(form, async (access) => {
    const { id, pinned } = readForm(form, named.extend({ pinned: z.stringbool() }));
    await pinNotebook(access, id, pinned);
    refresh();
    return {};
  });
}

export async function remove(_previous: Answer, form: FormData): Promise<Answer> {
  return asMember(form, async (access) => {
    await deleteNotebook(access, readForm(form, named).id);
    refresh();
    redirect(`/s/${access.shelter.slug}/notebooks`);
  });
}
