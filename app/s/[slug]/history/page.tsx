import type { ReactNode } from 'react';
import { ActionForm } from '@/components/forms/action-form';
import { ImportCard } from '@/components/history/import-card';
import { ImportFacts } from '@/components/history/import-facts';
import { SeriesUploadFacts } from '@/components/series/upload-facts';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { PageHeading } from '@/components/ui/page-heading';
import { Pagination } from '@/components/ui/pagination';
import { openShelterPage } from '@/lib/auth/guard';
import { listHistory } from '@/lib/db/imports/staging';
import { pageOf, type ListPageProps } from '@/lib/upload/paging';
import { undo } from './actions';

export const metadata = { title: 'History' };
export const maxDuration = 300;

const PAGE_SIZE = 20;
const AFTER_UPLOAD = 'To get its records back, you would upload its files again.';
const AFTER_SYNC = 'Whatever the portal still has comes back with the next sync, unless you stop syncing it.';

export default async function HistoryPage({ params, searchParams }: ListPageProps): Promise<ReactNode> {
  const { slug } = await params;
  const { shelter, can } = await openShelterPage(slug, 'member');
  const imports = await listHistory(shelter.id);
  const latestSync = imports.find(({ origin, undo }) => origin === 'sync' && !undo);
  const { page, items } = pageOf(imports, (await searchParams).page, PAGE_SIZE);
  return (
    <>
      <PageHeading
        title="History"
        description={`Every import, latest first. Undoing one gives exactly the figures you would have had without it.${latestSync ? ' Syncs build on one another, so they are undone latest first.' : ''}`}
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
          undoButton={
            can.admin &&
            !shelter.synthetic &&
            (entry.origin !== 'sync' || entry === latestSync) && (
              <ActionForm
                action={undo}
                fields={{ slug, number: String(entry.number) }}
                submit="Undo"
                look={{ variant: 'secondary', small: true }}
                confirm={`Undo import ${entry.number}? ${entry === latestSync ? AFTER_SYNC : AFTER_UPLOAD}`}
              />
            )
          }
        >
          {entry.origin === 'series' ? (
            <SeriesUploadFacts report={entry.report} />
          ) : (
            <ImportFacts
              report={entry.report}
              rejectedHref={can.admin ? `/s/${slug}/history/${entry.number}/rejected` : undefined}
            />
          )}
        </ImportCard>
      ))}
      <Pagination page={page} pageSize={PAGE_SIZE} total={imports.length} href={(to) => `?page=${to}`} />
    </>
  );
}
