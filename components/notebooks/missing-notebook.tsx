import type { ReactNode } from 'react';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { PageHeading } from '@/components/ui/page-heading';

/** The same for a private notebook and for none. */
export function MissingNotebook({ slug }: { slug: string }): ReactNode {
  return (
    <>
      <PageHeading title="Notebook" />
      <EmptyState
        title="This notebook was deleted, or is not shared with you"
        action={<LinkButton href={`/s/${slug}/notebooks`}>All notebooks</LinkButton>}
      >
        If somebody sent you its address, ask them to share it with the shelter’s members.
      </EmptyState>
    </>
  );
}
