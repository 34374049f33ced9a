'use client';

import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { CenteredPage } from '@/components/ui/centered-page';

export default function ErrorPage({ error }: { error: Error & { digest?: string } }): ReactNode {
  return (
    <CenteredPage
      title="This page could not be shown"
      description="Try again. If it keeps happening, tell whoever runs Homeward for your shelter."
      footer={error.digest && `The server’s log has the cause, under ${error.digest}.`}
    >
      <Button variant="primary" onClick={() => location.reload()}>
        Try again
      </Button>
    </CenteredPage>
  );
}
