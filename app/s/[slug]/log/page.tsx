import type { ReactNode } from 'react';
import { AuditList } from '@/components/audit/audit-list';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { Link } from '@/components/ui/link';
import { PageHeading } from '@/components/ui/page-heading';
import { Pagination } from '@/components/ui/pagination';
import { AUDIT_TOPICS } from '@/lib/audit/entry';
import { openShelterPage } from '@/lib/auth/guard';
import { countAudit, listAudit } from '@/lib/db/audit';
import { valuesOf } from '@/lib/domain/vocabulary';
import { nearestPage } from '@/lib/upload/paging';
import { toParams } from '@/lib/views/context';
import type { DashboardProps } from '../open-dashboard';

export const metadata = { title: 'Audit log' };

const PAGE_SIZE = 50;
const TOPICS = valuesOf(AUDIT_TOPICS);

export default async function LogPage({ params, searchParams }: DashboardProps): Promise<ReactNode> {
  const { shelter } = await openShelterPage((await params).slug, 'admin');
  const asked = toParams(await searchParams);
  const topic = TOPICS.find((each) => each === asked.get('topic'));
  const total = await countAudit(shelter.id, topic);
  const page = nearestPage(asked.get('page'), total, PAGE_SIZE);
  const entries = await listAudit(shelter.id, { topic, skip: (page - 1) * PAGE_SIZE, take: PAGE_SIZE });
  const href = (query: { topic?: string; page?: string }): string =>
    `/s/${shelter.slug}/log?${toParams(query)}`;
  return (
    <>
      <PageHeading
        title="Audit log"
        description="Who did what, latest first. The database refuses to change or delete an entry for as long as the shelter exists."
      />
      <nav aria-label="Topics" className="segments flex-wrap justify-self-start">
        {[undefined, ...TOPICS].map((each) => (
          <Link
            key={each ?? 'all'}
            href={href({ topic: each })}
            aria-current={each === topic || undefined}
            className=""
          >
            {each ? AUDIT_TOPICS[each] : 'All'}
          </Link>
        ))}
      </nav>
      {total === 0 ? (
        <EmptyState title="Nothing has been logged here yet">
          Imports, undos and changes to labels, settings, members and connections appear as they happen.
        </EmptyState>
      ) : (
        <Card>
          <AuditList entries={entries} timeZone={shelter.timeZone} />
        </Card>
      )}
      <Pagination
        page={page}
        pageSize={PAGE_SIZE}
        total={total}
        href={(to) => href({ topic, page: String(to) })}
      />
    </>
  );
}
