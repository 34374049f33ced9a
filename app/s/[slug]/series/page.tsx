import type { ReactNode } from 'react';
import { SeriesList } from '@/components/series/series-list';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { PageHeading } from '@/components/ui/page-heading';
import { SeriesExamples } from '@/components/series/series-examples';
import { Uploader } from '@/components/upload/uploader';
import { openShelterPage } from '@/lib/auth/guard';
import { loadSeries } from '@/lib/db/series/load-series';
import { SERIES_LIMITS } from '@/lib/series/limits';
import { beginSeries, discardSeries } from './actions';

export const metadata = { title: 'Context series' };

export default async function SeriesPage({
  params,
}: {
  params: Promise<{ slug: string }>;
}): Promise<ReactNode> {
  const { slug } = await params;
  const { shelter, can } = await openShelterPage(slug, 'figures');
  const series = await loadSeries(shelter);
  const takesFiles = can.admin && !shelter.synthetic;
  return (
    <>
      <PageHeading
        title="Context series"
        description="Facts from outside the shelter, such as weather, population and events, to lay over a chart or divide by."
        actions={<LinkButton href={`/s/${slug}/analysis`}>Analysis table</LinkButton>}
      />
      {series.length > 0 && <SeriesList slug={slug} series={series} canUndo={takesFiles} />}
      {takesFiles && (
        <>
          <Uploader
            slug={slug}
            maxBytes={SERIES_LIMITS.bytes}
            maxUnpackedBytes={SERIES_LIMITS.bytes}
            reviewPath={`/s/${slug}/series`}
            prompt="Drop a file of facts by day, month or year here"
            begin={beginSeries}
            discard={discardSeries}
          />
          <SeriesExamples />
        </>
      )}
      {!takesFiles && series.length === 0 && (
        <EmptyState title="There are no series yet">
          An admin can upload facts by day, month or year on this page.
        </EmptyState>
      )}
    </>
  );
}
