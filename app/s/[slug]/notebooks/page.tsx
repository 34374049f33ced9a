import type { ReactNode } from 'react';
import { ActionForm } from '@/components/forms/action-form';
import { ImportForm } from '@/components/notebooks/import-form';
import { NotebookList } from '@/components/notebooks/notebook-list';
import { LinkButton } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { Field, Input } from '@/components/ui/field';
import { PageHeading } from '@/components/ui/page-heading';
import { ViewGrid } from '@/components/views/view-grid';
import { openShelterPage } from '@/lib/auth/guard';
import { listNotebooks } from '@/lib/db/notebooks/read';
import { LIMITS } from '@/lib/notebooks/notebook';
import { create, importFile } from './actions';

export const metadata = { title: 'Notebooks' };

export default async function NotebooksPage({
  params,
}: {
  params: Promise<{ slug: string }>;
}): Promise<ReactNode> {
  const { slug } = await params;
  const access = await openShelterPage(slug, 'figures');
  const notebooks = await listNotebooks(access);
  const signIn = !access.user && <LinkButton href={`/sign-in?next=/s/${slug}/notebooks`}>Sign in</LinkButton>;
  return (
    <>
      <PageHeading
        title="Notebooks"
        description="Notes, charts and SQL on one page, always of the latest data."
      />
      {notebooks.length > 0 ? (
        <NotebookList shelter={access.shelter} notebooks={notebooks} />
      ) : access.can.member ? (
        <EmptyState title="No notebooks yet">
          Start one below, or make a chart in Explore and save it.
        </EmptyState>
      ) : (
        <EmptyState title="Notebooks are for the shelter’s members" action={signIn} />
      )}
      {access.can.member && (
        <ViewGrid>
          <Card title="Start a notebook">
            <ActionForm action={create} fields={{ slug }} submit="Create notebook">
              <Field label="Title" hint="It is private until you share it.">
                <Input name="title" required maxLength={LIMITS.titleLength} />
              </Field>
            </ActionForm>
          </Card>
          <Card title="Import one">
            <ImportForm slug={slug} action={importFile} />
          </Card>
        </ViewGrid>
      )}
    </>
  );
}
