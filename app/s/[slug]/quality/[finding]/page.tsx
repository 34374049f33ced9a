import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { ListedRows } from '@/components/quality/listed-rows';
import { buttonClass, LinkButton } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { PageHeading } from '@/components/ui/page-heading';
import { Pagination } from '@/components/ui/pagination';
import { openShelterPage } from '@/lib/auth/guard';
import { countListed, loadListed } from '@/lib/db/quality';
import { countOf } from '@/lib/format/numbers';
import { listNamed, RECORD_LISTS, rightToList } from '@/lib/quality/record-lists';
import { nearestPage, type ListPageProps } from '@/lib/upload/paging';

export const metadata = { title: 'Data quality' };
export const maxDuration = 300;

const PAGE_SIZE = 50;

type Props = Omit<ListPageProps, 'params'> & { params: Promise<{ slug: string; finding: string }> };

export default async function FindingPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { slug, finding } = await params;
  const name = listNamed(finding);
  const { shelter, can } = await openShelterPage(slug, rightToList(name));
  if (!name) notFound();
  const total = await countListed(shelter, name);
  const page = nearestPage((await searchParams).page, total, PAGE_SIZE);
  const range = { start: (page - 1) * PAGE_SIZE, end: Math.min(page * PAGE_SIZE, total) };
  const rows = [...(await loadListed(shelter, name, { ...range, withFileNames: can.member }))];
  return (
    <>
      <PageHeading
        title={RECORD_LISTS[name].title}
        description={`${countOf(total, 'row')}, in the order imported.`}
        actions={
          <>
            <LinkButton href={`/s/${slug}/quality#${name}`}>All findings</LinkButton>
            <a download href={`/s/${slug}/quality/${name}/download`} className={buttonClass({})}>
              Download CSV
            </a>
          </>
        }
      />
      {total === 0 ? (
        <EmptyState title="None were found">An import or an undo may have mended them.</EmptyState>
      ) : (
        <Card>
          <ListedRows rows={rows} slug={slug} linked={name !== 'set-aside'} />
        </Card>
      )}
      <Pagination page={page} pageSize={PAGE_SIZE} total={total} href={(to) => `?page=${to}`} />
    </>
  );
}
