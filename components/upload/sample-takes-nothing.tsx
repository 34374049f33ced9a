import type { ReactNode } from 'react';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';

export function SampleTakesNothing(): ReactNode {
  return (
    <EmptyState
      title="The sample shelter takes no files"
      action={
        <LinkButton href="/shelters" variant="primary">
          Go to your shelters
        </LinkButton>
      }
    >
      Its animals are synthetic. Upload or sync your records to a shelter of your own.
    </EmptyState>
  );
}
