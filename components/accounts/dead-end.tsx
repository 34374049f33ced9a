import type { ReactNode } from 'react';
import { LinkButton } from '@/components/ui/button';
import { CenteredPage } from '@/components/ui/centered-page';

export function DeadEnd({
  title = 'This link no longer works',
  reason,
}: {
  title?: string;
  reason: string;
}): ReactNode {
  return (
    <CenteredPage title={title} description={reason}>
      <LinkButton href="/sign-in" variant="primary">
        Sign in
      </LinkButton>
    </CenteredPage>
  );
}
