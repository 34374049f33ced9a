import type { ReactNode } from 'react';
import { EmailField } from '@/components/accounts/account-fields';
import { ActionForm } from '@/components/forms/action-form';
import { CenteredPage } from '@/components/ui/centered-page';
import { Field, Input } from '@/components/ui/field';
import { Link } from '@/components/ui/link';
import { Notice } from '@/components/ui/notice';
import { looseText } from '@/lib/auth/fields';
import { listReadableShelters } from '@/lib/db/accounts/memberships';
import { hasOwner } from '@/lib/db/accounts/setup';
import { signIn } from './actions';

export const metadata = { title: 'Sign in' };

export default async function SignInPage({
  searchParams,
}: {
  searchParams: Promise<{ next?: unknown }>;
}): Promise<ReactNode> {
  const next = looseText.parse((await searchParams).next);
  const [owned, published] = await Promise.all([hasOwner(), listReadableShelters(null)]);
  return (
    <CenteredPage
      title="Sign in"
      description="No account, or a forgotten password? Your shelter’s admin can give you a link."
      footer={published.length > 0 && <Link href="/shelters">See published shelters</Link>}
    >
      {!owned && (
        <Notice title="This Homeward has no owner yet">
          If you installed it, <Link href="/setup">make the owner’s account</Link>.
        </Notice>
      )}
      <ActionForm action={signIn} fields={{ next }} submit="Sign in" look={{ className: 'w-full' }}>
        <EmailField />
        <Field label="Password">
          <Input name="password" type="password" autoComplete="current-password" required />
        </Field>
      </ActionForm>
    </CenteredPage>
  );
}
