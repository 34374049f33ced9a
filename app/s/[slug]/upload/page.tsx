import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { PageHeading } from '@/components/ui/page-heading';
import { SampleTakesNothing } from '@/components/upload/sample-takes-nothing';
import { TemplateList } from '@/components/upload/template-list';
import { Uploader } from '@/components/upload/uploader';
import { openShelterPage } from '@/lib/auth/guard';
import { maxUnpackedUploadBytes, maxUploadBytes } from '@/lib/upload/limits';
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
        description={
          <>
            Add an export from your records system, or{' '}
            <Link href={`/s/${slug}/sync`}>sync from an open-data portal</Link>. Any import can be undone.
          </>
        }
      />
      {shelter.synthetic ? (
        <SampleTakesNothing />
      ) : (
        <Uploader
          slug={slug}
          maxBytes={maxUploadBytes()}
          maxUnpackedBytes={maxUnpackedUploadBytes()}
          begin={begin}
          discard={discard}
        />
      )}
      <TemplateList slug={slug} />
    </>
  );
}
