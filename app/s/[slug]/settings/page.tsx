import type { ReactNode } from 'react';
import { DatesCard, DeleteCard, PublishingCard, ReportingCard } from '@/components/settings/general-cards';
import { InvitationsCard, MembersCard } from '@/components/settings/member-cards';
import { PageHeading } from '@/components/ui/page-heading';
import { openShelterPage } from '@/lib/auth/guard';
import { listInvitations } from '@/lib/db/accounts/invitations';
import { listMembers } from '@/lib/db/accounts/members';
import { confirmDeletion, saveDates, savePublishing, saveReporting } from './actions';
import { cancelInvitation, inviteMember, makeResetLink, removeMember, setRole } from './member-actions';

export const metadata = { title: 'Settings' };

export default async function SettingsPage({
  params,
}: {
  params: Promise<{ slug: string }>;
}): Promise<ReactNode> {
  const access = await openShelterPage((await params).slug, 'admin');
  const { shelter } = access;
  const [members, invitations] = await Promise.all([listMembers(shelter.id), listInvitations(shelter.id)]);
  return (
    <>
      <PageHeading title="Settings" description="How this shelter is counted, and who may see it." />
      <div className="grid max-w-3xl grid-cols-1 gap-5">
        <ReportingCard shelter={shelter} action={saveReporting} />
        <DatesCard shelter={shelter} action={saveDates} />
        <PublishingCard shelter={shelter} action={savePublishing} />
        <MembersCard access={access} members={members} actions={{ setRole, makeResetLink, removeMember }} />
        <InvitationsCard
          shelter={shelter}
          invitations={invitations}
          actions={{ inviteMember, cancelInvitation }}
        />
        <DeleteCard shelter={shelter} action={confirmDeletion} />
      </div>
    </>
  );
}
