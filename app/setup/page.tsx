import type { ReactNode } from 'react';
import { EmailField, NewPasswordField, OwnNameField } from '@/components/accounts/account-fields';
import { DeadEnd } from '@/components/accounts/dead-end';
import { ActionForm } from '@/components/forms/action-form';
import { CenteredPage } from '@/components/ui/centered-page';
import { Field, Input } from '@/components/ui/field';
import { looseText } from '@/lib/auth/fields';
import { hasOwner } from '@/lib/db/accounts/setup';
import { makeOwner } from './actions';

export const metadata = { title: 'Set up' };

export default async function SetupPage({
  searchParams,
}: {
  searchParams: Promise<{ token?: unknown }>;
}): Promise<ReactNode> {
  const token = looseText.parse((await searchParams).token);
  if (await hasOwner()) {
    const reason = 'It has an owner. One who is locked out can run “homeward user recover” on the server.';
    return <DeadEnd title="Homeward is set up" reason={reason} />;
  }
  if (!token && !process.env.HOMEWARD_SETUP_TOKEN) {
    return (
      <CenteredPage
        title="Open the setup link"
        description="Homeward printed a one-time link in its terminal when it started. On a host without a terminal, set HOMEWARD_SETUP_TOKEN to a long random phrase, restart, and reload this page."
      />
    );
  }
  return (
    <CenteredPage
      title="Welcome to Homeward"
      description="Make the owner’s account. The owner creates shelters and can manage all of them."
    >
      <ActionForm
        action={makeOwner}
        fields={token ? { token } : {}}
        submit="Create account"
        look={{ className: 'w-full' }}
      >
        {!token && (
          <Field label="Setup token" hint="The value of the setting HOMEWARD_SETUP_TOKEN.">
            <Input name="token" autoComplete="off" required />
          </Field>
        )}
        <OwnNameField />
        <EmailField />
        <NewPasswordField />
      </ActionForm>
    </CenteredPage>
  );
}
