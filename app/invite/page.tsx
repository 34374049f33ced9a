import type { ReactNode } from 'react';
import { EmailField, NewPasswordField, OwnNameField } from '@/components/accounts/account-fields';
import { DeadEnd } from '@/components/accounts/dead-end';
import { ROLE_WORDS } from '@/components/accounts/role-words';
import { ActionForm } from '@/components/forms/action-form';
import { LinkButton } from '@/components/ui/button';
import { CenteredPage } from '@/components/ui/centered-page';
import { looseText } from '@/lib/auth/fields';
import { currentUser } from '@/lib/auth/guard';
import { signInPath } from '@/lib/auth/origin';
import { findInvitation } from '@/lib/db/accounts/invitations';
import { deadLink } from '@/lib/db/accounts/links';
import { joinWithNewAccount, joinWithOwnAccount } from './actions';

export const metadata = { title: 'Invitation' };

export default async function InvitePage({
  searchParams,
}: {
  searchParams: Promise<{ token?: unknown }>;
}): Promise<ReactNode> {
  const token = looseText.parse((await searchParams).token);
  const [invitation, user] = await Promise.all([findInvitation(token), currentUser()]);
  if (!invitation) return <DeadEnd reason={deadLink('invitation').message} />;
  const { email, role, shelter, userId } = invitation;
  const form = { fields: { token }, submit: 'Join', look: { className: 'w-full' } };
  return (
    <CenteredPage title={`Join ${shelter.name}`} description={`You are invited to ${ROLE_WORDS[role].may}.`}>
      {!userId && (
        <ActionForm action={joinWithNewAccount} {...form}>
          <EmailField fixed={email} />
          <OwnNameField />
          <NewPasswordField />
        </ActionForm>
      )}
      {userId && userId === user?.id && <ActionForm action={joinWithOwnAccount} {...form} />}
      {userId && userId !== user?.id && (
        <>
          <p className="wrap-break-word">{email} already has an account here. Sign in to it to accept.</p>
          <LinkButton href={signInPath(`/invite?token=${token}`)} variant="primary">
            Sign in
          </LinkButton>
        </>
      )}
    </CenteredPage>
  );
}
