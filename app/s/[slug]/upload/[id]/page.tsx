import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { LinkButton } from '@/components/ui/button';
import { ActionBar } from '@/components/upload/action-bar';
import { ColumnsStep } from '@/components/upload/columns-step';
import { PreviewStep } from '@/components/upload/preview-step';
import { Refusal } from '@/components/upload/refusal';
import { openShelterPage } from '@/lib/auth/guard';
import { needsLook, openUpload, previewUpload } from '@/lib/db/uploads/review';
import { requireUpload } from '@/lib/db/uploads/uploads';
import { isProblem, orProblem } from '@/lib/domain/problem';
import { summarize } from '@/lib/upload/summary';
import { classify, confirmColumns, discard, runImport, setColumns, setRetire, setSource } from '../actions';

export const metadata = { title: 'Upload' };
export const maxDuration = 300;

interface ReviewPageProps {
  params: Promise<{ slug: string; id: string }>;
  searchParams: Promise<{ step?: string }>;
}

export default async function ReviewPage({ params, searchParams }: ReviewPageProps): Promise<ReactNode> {
  const { slug, id } = await params;
  const { shelter } = await openShelterPage(slug, 'admin');
  const here = `/s/${slug}/upload/${id}`;
  const cancel = discard.bind(null, slug, id);

  const upload = await orProblem(requireUpload(shelter, id, 'records'));
  if (isProblem(upload)) {
    return (
      <Refusal title="This upload is no longer here" problem={upload}>
        <LinkButton href={`/s/${slug}/upload`} variant="primary">
          Choose files
        </LinkButton>
      </Refusal>
    );
  }
  if (upload.importNumber !== null) redirect(`/s/${slug}/history`);

  const startAgain = <ActionBar label="Choose other files" act={cancel} />;
  const open = await orProblem(openUpload(shelter, upload));
  if (isProblem(open)) return <Refusal problem={open}>{startAgain}</Refusal>;
  if ((await searchParams).step === 'columns') {
    return (
      <ColumnsStep tables={open.tables} save={setColumns.bind(null, slug, id)}>
        <ActionBar
          label="Continue to the preview"
          busyLabel="Reading the files…"
          act={confirmColumns.bind(null, slug, id)}
          cancel={cancel}
        />
      </ColumnsStep>
    );
  }
  if (open.tables.some(needsLook)) redirect(`${here}?step=columns`);

  const preview = await orProblem(previewUpload(open));
  if (isProblem(preview)) {
    return (
      <Refusal problem={preview}>
        {startAgain}
        <LinkButton href={`${here}?step=columns`}>Check the columns</LinkButton>
      </Refusal>
    );
  }
  return (
    <PreviewStep
      path={here}
      shelter={shelter}
      summary={summarize({ ...preview.plan, files: preview.files }, shelter.headlineRate)}
      tables={open.tables}
      skipped={preview.skipped}
      source={upload.choices.source}
      setSource={setSource.bind(null, slug, id)}
      setRetire={setRetire.bind(null, slug, id)}
      classify={classify.bind(null, slug, id)}
    >
      {preview.plan.report.accepted > 0 ? (
        <ActionBar
          label={upload.choices.feeds.length > 0 ? 'Import and sync daily' : 'Import'}
          busyLabel="Importing…"
          act={runImport.bind(null, slug, id, preview.fingerprint)}
          cancel={cancel}
        />
      ) : (
        startAgain
      )}
    </PreviewStep>
  );
}
