import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { SeriesPreview } from '@/components/series/series-preview';
import { LinkButton } from '@/components/ui/button';
import { ActionBar } from '@/components/upload/action-bar';
import { Refusal } from '@/components/upload/refusal';
import { openShelterPage } from '@/lib/auth/guard';
import { previewSeriesUpload } from '@/lib/db/series/review';
import { requireUpload } from '@/lib/db/uploads/uploads';
import { isProblem, orProblem } from '@/lib/domain/problem';
import { chooseSeries, discardSeries, importSeries, setReading } from '../actions';

export const metadata = { title: 'Context series' };
export const maxDuration = 300;

export default async function SeriesReviewPage({
  params,
}: {
  params: Promise<{ slug: string; id: string }>;
}): Promise<ReactNode> {
  const { slug, id } = await params;
  const { shelter } = await openShelterPage(slug, 'admin');
  const upload = await orProblem(requireUpload(shelter, id, 'series'));
  if (isProblem(upload)) {
    return (
      <Refusal title="This upload is no longer here" problem={upload}>
        <LinkButton href={`/s/${slug}/series`} variant="primary">
          Back to the series
        </LinkButton>
      </Refusal>
    );
  }
  if (upload.importNumber !== null) redirect(`/s/${slug}/series`);

  const cancel = discardSeries.bind(null, slug, id);
  const preview = await orProblem(previewSeriesUpload(shelter, upload));
  if (isProblem(preview)) {
    return (
      <Refusal problem={preview}>
        <ActionBar label="Choose other files" act={cancel} />
      </Refusal>
    );
  }
  return (
    <SeriesPreview
      plan={preview.plan}
      decimal={upload.choices.series.decimal}
      choose={chooseSeries.bind(null, slug, id)}
      setReading={setReading.bind(null, slug, id)}
    >
      <ActionBar
        label="Import"
        busyLabel="Importing…"
        act={importSeries.bind(null, slug, id, preview.fingerprint)}
        cancel={cancel}
      />
    </SeriesPreview>
  );
}
