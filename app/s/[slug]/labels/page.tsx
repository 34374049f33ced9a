import type { ReactNode } from 'react';
import { LabelList } from '@/components/labels/label-list';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { PageHeading } from '@/components/ui/page-heading';
import { Pagination } from '@/components/ui/pagination';
import { labelChanges } from '@/lib/audit/label-changes';
import { openShelterPage } from '@/lib/auth/guard';
import { loadChoices } from '@/lib/db/imports/label-choices';
import { loadLabels } from '@/lib/db/imports/labels';
import { groupLabels } from '@/lib/upload/label-groups';
import { pageOf, type ListPageProps } from '@/lib/upload/paging';
import { saveLabels } from './actions';

export const metadata = { title: 'Labels' };
export const maxDuration = 300;

const PAGE_SIZE = 150;
const SECTIONS = [
  { kind: 'outcome', title: 'Outcomes', description: 'These decide the adoption and live rates.' },
  { kind: 'intake', title: 'Intakes', description: 'These say why animals came in.' },
] as const;

export default async function LabelsPage({ params, searchParams }: ListPageProps): Promise<ReactNode> {
  const { slug } = await params;
  const { shelter } = await openShelterPage(slug, 'admin');
  const all = groupLabels(await loadLabels(shelter));
  const { page, items } = pageOf(all, (await searchParams).page, PAGE_SIZE);
  const history = { changes: labelChanges(await loadChoices(shelter.id)), timeZone: shelter.timeZone };
  const choose = saveLabels.bind(null, slug);
  return (
    <>
      <PageHeading
        title="Labels"
        description="The shelter’s own words, and the category that each is counted in. A change works out every figure again, and can be changed back."
      />
      {all.length === 0 && <EmptyState title="No labels yet">They come with the first upload.</EmptyState>}
      {SECTIONS.map(({ kind, ...heading }) => {
        const groups = items.filter((group) => group.kind === kind);
        return (
          groups.length > 0 && (
            <Card key={kind} {...heading}>
              <LabelList groups={groups} history={history} choose={choose} />
            </Card>
          )
        );
      })}
      <Pagination page={page} pageSize={PAGE_SIZE} total={all.length} href={(to) => `?page=${to}`} />
    </>
  );
}
