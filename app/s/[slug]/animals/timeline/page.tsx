import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { StayTimeline } from '@/components/animals/stay-timeline';
import { VersionsCard } from '@/components/animals/versions-card';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { PageHeading } from '@/components/ui/page-heading';
import { timelineOf } from '@/lib/animals/timeline';
import { versionsOf } from '@/lib/animals/versions';
import { loadOrigins, loadVersions } from '@/lib/db/animals';
import { openDashboard, type DashboardProps } from '../../open-dashboard';

export async function generateMetadata(props: DashboardProps): Promise<Metadata> {
  const { params } = await openDashboard(props, 'rows');
  return { title: `Animal ${params.get('id') ?? ''}` };
}

export default async function TimelinePage(props: DashboardProps): Promise<ReactNode> {
  const { access, snapshot, params } = await openDashboard(props, 'rows');
  const timeline = timelineOf(snapshot, params.get('id') ?? '', params.get('system'));
  const search = <LinkButton href={`/s/${access.shelter.slug}/animals`}>Search all animals</LinkButton>;
  if (!timeline) {
    return (
      <>
        <PageHeading title="Animal not found" />
        <EmptyState title="No stay has this ID" action={search}>
          The link may be mistyped, or the import that held the animal may have been undone.
        </EmptyState>
      </>
    );
  }
  const { id, timeZone } = access.shelter;
  const [{ stay }] = timeline.stays;
  const [origins, versions] = await Promise.all([
    loadOrigins(id, stay, access.can.member),
    loadVersions(id, stay),
  ]);
  return (
    <>
      <PageHeading title={timeline.title} description={timeline.summary} actions={search} />
      <StayTimeline timeline={timeline} origins={origins} />
      <VersionsCard versions={versionsOf(versions, timeZone)} />
    </>
  );
}
