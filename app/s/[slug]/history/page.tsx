import type { ReactNode } from 'react';
import { ActionForm } from '@/components/forms/action-form';
import { ImportCard } from '@/components/history/import-card';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { PageHeading } from '@/components/ui/page-heading';
import { Pagination } from '@/components/ui/pagination';
import { openShelterPage } from '@/lib/auth/guard';
import { listImports } from '@/lib/db/imports/staging';
import { pageOf, type ListPageProps } from '@/lib/upload/paging';
import { undo } from './actions';

export const metadata = { title: 'History' };
export const maxDuration = 300;

const PAGE_SIZE = 20;

export default async function HistoryPage({ params, searchParams }: ListPageProps): Promise<ReactNode> {
  const { slug } = await params;
  const { shelter, can } = await openShelterPage(slug, 'member');
  const imports = await listImports(shelter.id);
  const { page, items } = pageOf(imports, (await searchParams).page, PAGE_SIZE);
  return (
    <>
      <PageHeading
        title="History"
        description="Every import, latest first. Undoing one gives exactly the figures you would have had without it."
      />
      {imports.length === 0 && (
        <EmptyState
          title="Nothing has been imported yet"
          action={
            can.admin && (
              <LinkButton variant="primary" href={`/s/${slug}/upload`}>
                Upload files
              </LinkButton>
            )
          }
        >
          Once an admin uploads files, they are listed here.
        </EmptyState>
      )}
      {items.map((entry) => (
        <ImportCard
          key={entry.number}
          entry={entry}
          timeZone={shelter.timeZone}
          rejectedHref={can.admin ? `/s/${slug}/history/${entry.number}/rejected` : undefined}
          undoButton={
            can.admin &&
            !shelter.synthetic && (
              <ActionForm
                action={undo}
                fields={{ slug, number: String(entry.number) }}
                submit="Undo"
                look={{ variant: 'secondary', small: true }}
                confirm={`Undo import ${entry.number}? To get its records back, you would upload its files again.`}
              />
            )
          }
        />
      ))}
      <Pagination page={page} pageSize={PAGE_SIZE} total={imports.length} href={(to) => `?page=${to}`} />
    </>
  );
}
