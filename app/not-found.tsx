import type { ReactNode } from 'react';
import { LinkButton } from '@/components/ui/button';
import { CenteredPage } from '@/components/ui/centered-page';

export default function NotFound(): ReactNode {
  return (
    <CenteredPage
      title="This page isn’t here"
      description="The address may be mistyped, or your account may not open it."
    >
      <LinkButton variant="primary" href="/">
        Go to the start page
      </LinkButton>
    </CenteredPage>
  );
}
