import { Suspense, type ReactNode } from 'react';
import { QualityFindings } from '@/components/quality/quality-findings';
import { Notice } from '@/components/ui/notice';
import { PageHeading } from '@/components/ui/page-heading';
import { openShelterPage } from '@/lib/auth/guard';
import { loadQuality } from '@/lib/db/quality';
import type { DashboardProps } from '../open-dashboard';

export const metadata = { title: 'Data quality' };
export const maxDuration = 300;

export default async function QualityPage({ params }: DashboardProps): Promise<ReactNode> {
  const access = await openShelterPage((await params).slug, 'figures');
  return (
    <>
      <PageHeading
        title="Data quality"
        description="What is missing or odd in the shelter’s records, what it does to the figures, and how to mend it."
      />
      <Suspense
        fallback={
          <Notice tone="neutral">
            Checking every record. This is done once after each change to the data.
          </Notice>
        }
      >
        <QualityFindings report={loadQuality(access.shelter)} access={access} />
      </Suspense>
    </>
  );
}
