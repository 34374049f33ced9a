import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { signOut } from '@/app/sign-in/actions';
import { Shell } from '@/components/shell/shell';
import { SyncNotice } from '@/components/sync/sync-notice';
import { openShelterPage } from '@/lib/auth/guard';
import { listPinned } from '@/lib/db/notebooks/read';
import { loadSyncStatus } from '@/lib/db/sync/state';

interface ShelterLayoutProps {
  params: Promise<{ slug: string }>;
  children: ReactNode;
}

export async function generateMetadata({ params }: ShelterLayoutProps): Promise<Metadata> {
  const { shelter } = await openShelterPage((await params).slug, 'figures');
  // Next puts the page's title in place of every %s, so the shelter's name must hold none.
  return { title: { default: shelter.name, template: `%s · ${shelter.name.replaceAll('%s', '%\u200Bs')}` } };
}

export default async function ShelterLayout({ params, children }: ShelterLayoutProps): Promise<ReactNode> {
  const access = await openShelterPage((await params).slug, 'figures');
  const [pinned, sync] = await Promise.all([
    listPinned(access),
    access.can.admin ? loadSyncStatus(access.shelter) : null,
  ]);
  return (
    <Shell access={access} pinned={pinned} signOut={signOut}>
      <SyncNotice shelter={access.shelter} status={sync} />
      {children}
    </Shell>
  );
}
