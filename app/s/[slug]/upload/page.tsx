import type { ReactNode } from 'react';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { PageHeading } from '@/components/ui/page-heading';
import { TemplateList } from '@/components/upload/template-list';
import { Uploader } from '@/components/upload/uploader';
import { openShelterPage } from '@/lib/auth/guard';
import { maxUploadBytes } from '@/lib/upload/limits';
import { begin, discard } from './actions';

export const metadata = { title: 'Upload' };

export default async function UploadPage({
  params,
}: {
  params: Promise<{ slug: string }>;
}): Promise<ReactNode> {
  const { slug } = await params;
  const { shelter } = await openShelterPage(slug, 'admin');
  return (
    <>
      <PageHeading
        title="Upload"
        description="Add an export from your records system. Any import can be undone."
      />
      {shelter.synthetic ? (
        <EmptyState
          title="The sample shelter takes no files"
          action={
            <LinkButton href="/shelters" variant="primary">
              Go to your shelters
            </LinkButton>
          }
        >
          Its animals are synthetic. Upload your files to a shelter of your own.
        </EmptyState>
      ) : (
        <Uploader slug={slug} maxBytes={maxUploadBytes()} begin={begin} discard={discard} />
      )}
      <TemplateList slug={slug} />
    </>
  );
}
