import type { ReactNode } from 'react';
import { ViewControl } from '@/components/filters/view-control';
import { buttonClass } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { MEASURES } from '@/lib/analytics/measures';
import { measureControl, searchControl } from '@/lib/animals/list-request';
import { listScope, listTitle, narrowings } from '@/lib/animals/list-words';
import type { StayList } from '@/lib/animals/stay-list';
import { CARRIED_PARAMS } from '@/lib/views/filter-state';
import { ChangeButton } from './change-button';
import { ListDownloads } from './list-downloads';
import { PagedStays } from './paged-stays';

interface StayListCardProps {
  slug: string;
  list: StayList;
  params: URLSearchParams;
  page: number;
  pageSize: number;
}

const NARROWING_PARAMS = [...CARRIED_PARAMS, 'measure', 'days'];

function NoStays({ list, params }: Pick<StayListCardProps, 'list' | 'params'>): ReactNode {
  const { search } = list.request;
  const used = NARROWING_PARAMS.filter((name) => params.has(name));
  const widen = used.length > 0 && (
    <ChangeButton className={buttonClass()} change={used.map((name) => `${name}=`).join('&')}>
      {search ? 'Search all stays' : 'Show all stays'}
    </ChangeButton>
  );
  const advice = search
    ? 'Check the spelling, or try a part of the ID or name.'
    : 'Choose a longer period, or remove a filter.';
  return (
    <EmptyState title={list.unknown ? 'The files can’t say' : 'No stays match'} action={widen}>
      {list.unknown ?? advice}
    </EmptyState>
  );
}

export function StayListCard({ params, ...shown }: StayListCardProps): ReactNode {
  const { slug, list } = shown;
  const { label, formula, leftOut, format } = MEASURES[list.request.query.measures[0]];
  const [search, total] = [params.toString(), list.count];
  return (
    <Card
      title={<span aria-live="polite">{list.unknown ? label : listTitle(list)}</span>}
      description={listScope(list)}
      actions={total > 0 && <ListDownloads slug={slug} search={search} total={total} />}
    >
      <div className="grid grid-cols-1 gap-4">
        <div className="flex flex-wrap items-center gap-2">
          <div className="flex flex-1 basis-96 flex-wrap gap-2 *:first:basis-48 print:hidden">
            <ViewControl control={searchControl(params)} />
            <ViewControl control={measureControl(list.request)} />
          </div>
          {narrowings(list).map(({ label, param }) => (
            <ChangeButton
              key={param}
              change={`${param}=`}
              aria-label={`Remove filter: ${label}`}
              className="chip"
            >
              {label}
              <span className="ml-2 print:hidden">×</span>
            </ChangeButton>
          ))}
        </div>
        {total > 0 ? <PagedStays {...shown} search={search} /> : <NoStays list={list} params={params} />}
        <p className="max-w-3xl text-sm text-muted">
          {format === 'count' ? `${label}: ${formula}` : `These are the stays behind “${label}”.`} Left out:{' '}
          {leftOut} Days are nights in care.
        </p>
      </div>
    </Card>
  );
}
