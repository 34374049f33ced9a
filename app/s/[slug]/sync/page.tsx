import type { ReactNode } from 'react';
import { AddDatasets } from '@/components/sync/add-datasets';
import { FeedsCard } from '@/components/sync/feeds-card';
import { VanishedCard } from '@/components/sync/vanished-card';
import { PageHeading } from '@/components/ui/page-heading';
import { SampleTakesNothing } from '@/components/upload/sample-takes-nothing';
import { openShelterPage } from '@/lib/auth/guard';
import { listFeeds } from '@/lib/db/sync/feeds';
import { loadSyncStatus } from '@/lib/db/sync/state';
import { listVanished } from '@/lib/db/sync/vanished';
import type { ListPageProps } from '@/lib/upload/paging';
import { addDatasets, retire, stopSyncing, syncNow } from './actions';

export const metadata = { title: 'Sync' };
export const maxDuration = 300;

export default async function SyncPage({ params, searchParams }: ListPageProps): Promise<ReactNode> {
  const { slug } = await params;
  const { shelter } = await openShelterPage(slug, 'admin');
  const [feeds, status, vanished] = await Promise.all([
    listFeeds(shelter.id),
    loadSyncStatus(shelter),
    listVanished(shelter),
  ]);
  return (
    <>
      <PageHeading
        title="Sync"
        description="If your records are on a Socrata open-data portal, Homeward can fetch what is new each day."
      />
      {status && (
        <FeedsCard shelter={shelter} feeds={feeds} status={status} sync={syncNow} stop={stopSyncing} />
      )}
      {vanished.length > 0 && (
        <VanishedCard shelter={shelter} records={vanished} page={(await searchParams).page} retire={retire} />
      )}
      {shelter.synthetic ? <SampleTakesNothing /> : <AddDatasets slug={slug} add={addDatasets} />}
    </>
  );
}
