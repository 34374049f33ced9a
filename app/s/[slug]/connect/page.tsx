import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import { ApiCard } from '@/components/connect/api-card';
import { ReaderCard } from '@/components/connect/reader-card';
import { TokensCard } from '@/components/connect/tokens-card';
import { ViewsCard } from '@/components/connect/views-card';
import { PageHeading } from '@/components/ui/page-heading';
import { openShelterPage } from '@/lib/auth/guard';
import { publicOrigin } from '@/lib/auth/origin';
import { listTokens } from '@/lib/db/tokens';
import { describeServer, findReader } from '@/lib/db/warehouse/readers';
import { addToken, makeReader, removeReader, removeToken } from './actions';

export const metadata = { title: 'Connect' };

export default async function ConnectPage({
  params,
}: {
  params: Promise<{ slug: string }>;
}): Promise<ReactNode> {
  const access = await openShelterPage((await params).slug, 'admin');
  const { shelter } = access;
  const [tokens, role, { embedded }] = await Promise.all([
    listTokens(shelter.id),
    findReader(shelter.id),
    describeServer(),
  ]);
  return (
    <>
      <PageHeading
        title="Connect"
        description="Let scripts and other tools read this shelter’s figures, or send it new files."
      />
      <div className="grid max-w-3xl grid-cols-1 gap-5">
        <TokensCard shelter={shelter} tokens={tokens} actions={{ addToken, removeToken }} />
        <ApiCard shelter={shelter} origin={publicOrigin(await headers())} />
        <ReaderCard access={access} role={role} embedded={embedded} actions={{ makeReader, removeReader }} />
        <ViewsCard />
      </div>
    </>
  );
}
