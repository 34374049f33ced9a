import type { ReactNode } from 'react';
import { Glossary } from '@/components/glossary/glossary';
import { PageHeading } from '@/components/ui/page-heading';
import { openShelterPage } from '@/lib/auth/guard';

export const metadata = { title: 'Glossary' };

export default async function GlossaryPage({
  params,
}: {
  params: Promise<{ slug: string }>;
}): Promise<ReactNode> {
  await openShelterPage((await params).slug, 'figures');
  return (
    <>
      <PageHeading
        title="Glossary"
        description="What every figure means, how it is counted and what it leaves out."
      />
      <Glossary />
    </>
  );
}
