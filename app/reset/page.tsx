import type { ReactNode } from 'react';
import { EmailField, NewPasswordField } from '@/components/accounts/account-fields';
import { DeadEnd } from '@/components/accounts/dead-end';
import { ActionForm } from '@/components/forms/action-form';
import { CenteredPage } from '@/components/ui/centered-page';
import { looseText } from '@/lib/auth/fields';
import { deadLink } from '@/lib/db/accounts/links';
import { findResetUser } from '@/lib/db/accounts/resets';
import { setPassword } from './actions';

export const metadata = { title: 'Choose a password' };

export default async function ResetPage({
  searchParams,
}: {
  searchParams: Promise<{ token?: unknown }>;
}): Promise<ReactNode> {
  const token = looseText.parse((await searchParams).token);
  const user = await findResetUser(token);
  if (!user) return <DeadEnd reason={deadLink('reset').message} />;
  return (
    <CenteredPage title="Choose a password" description="This signs you in here, and out everywhere else.">
      <ActionForm
        action={setPassword}
        fields={{ token }}
        submit="Set password"
        look={{ className: 'w-full' }}
      >
        <EmailField fixed={user.email} />
        <NewPasswordField label="New password" />
      </ActionForm>
    </CenteredPage>
  );
}
