import type { ReactNode } from 'react';
import { NewShelterForm } from '@/components/settings/new-shelter-form';
import { ShelterList } from '@/components/settings/shelter-list';
import { LoadAustin } from '@/components/sync/load-austin';
import { CenteredPage } from '@/components/ui/centered-page';
import { Link } from '@/components/ui/link';
import { currentUser } from '@/lib/auth/guard';
import { listReadableShelters } from '@/lib/db/accounts/memberships';
import { AUSTIN } from '@/lib/sync/austin';
import { signOut } from '../sign-in/actions';
import { addShelter, loadAustin } from './actions';

export const metadata = { title: 'Shelters' };
export const maxDuration = 300;

export default async function SheltersPage(): Promise<ReactNode> {
  const user = await currentUser();
  const shelters = await listReadableShelters(user);
  const footer = user ? (
    <form action={signOut} className="wrap-break-word">
      {user.email} · <Link href="/account">Change password</Link> ·{' '}
      <button className="link cursor-pointer">Sign out</button>
    </form>
  ) : (
    <Link href="/sign-in">Sign in to see your own</Link>
  );
  return (
    <CenteredPage title="Shelters" wide footer={footer}>
      <ShelterList shelters={shelters} />
      {user?.isOwner && <NewShelterForm action={addShelter} />}
      {user?.isOwner && !shelters.some(({ slug }) => slug === AUSTIN.slug) && (
        <LoadAustin action={loadAustin} />
      )}
    </CenteredPage>
  );
}
