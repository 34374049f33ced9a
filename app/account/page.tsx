import type { ReactNode } from 'react';
import { EmailField, NewPasswordField } from '@/components/accounts/account-fields';
import { ActionForm } from '@/components/forms/action-form';
import { CenteredPage } from '@/components/ui/centered-page';
import { Field, Input } from '@/components/ui/field';
import { Link } from '@/components/ui/link';
import { Notice } from '@/components/ui/notice';
import { openAccountPage } from '@/lib/auth/guard';
import { changeOwnPassword } from './actions';

export const metadata = { title: 'Your account' };

export default async function AccountPage({
  searchParams,
}: {
  searchParams: Promise<{ changed?: unknown }>;
}): Promise<ReactNode> {
  const user = await openAccountPage();
  const { changed } = await searchParams;
  return (
    <CenteredPage
      title="Change your password"
      description={`You are signed in as ${user.name}.`}
      footer={<Link href="/">Back to the figures</Link>}
    >
      {changed ? (
        <Notice tone="good">Your password is changed, and you are signed out everywhere else.</Notice>
      ) : (
        <ActionForm action={changeOwnPassword} submit="Change password" look={{ className: 'w-full' }}>
          <EmailField fixed={user.email} />
          <Field label="Current password">
            <Input name="current" type="password" autoComplete="current-password" required />
          </Field>
          <NewPasswordField label="New password" />
        </ActionForm>
      )}
    </CenteredPage>
  );
}
