import type { ReactNode } from 'react';
import { LineageDiagram } from '@/components/lineage/lineage-diagram';
import { LineageText } from '@/components/lineage/lineage-text';
import { LinkButton } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { PageHeading } from '@/components/ui/page-heading';
import { openShelterPage } from '@/lib/auth/guard';
import { loadLineage } from '@/lib/db/lineage';
import { describeStep, lineageOf, pathThrough } from '@/lib/lineage/graph';
import type { DashboardProps } from '../open-dashboard';

export const metadata = { title: 'Lineage' };

export default async function LineagePage({ params, searchParams }: DashboardProps): Promise<ReactNode> {
  const { shelter, can } = await openShelterPage((await params).slug, 'figures');
  const all = lineageOf(await loadLineage(shelter, can.member));
  const { step } = await searchParams;
  const chosen = all.find(({ id }) => id === step);
  const steps = chosen ? pathThrough(all, chosen.id) : all;
  const base = `/s/${shelter.slug}`;
  return (
    <>
      <PageHeading
        title="Lineage"
        description="Where each chart’s figures come from, with today’s count at each step."
      />
      <Card
        title={chosen?.label ?? 'From files to charts'}
        description={
          chosen
            ? describeStep(all, chosen)
            : 'Choose any step to see only what it comes from and what it feeds.'
        }
        actions={
          chosen && (
            <>
              {chosen.path !== undefined && (
                <LinkButton small variant="primary" href={base + chosen.path}>
                  Open the chart
                </LinkButton>
              )}
              <LinkButton small href={`${base}/lineage`}>
                Show every step
              </LinkButton>
            </>
          )
        }
      >
        <LineageDiagram steps={steps} chosen={chosen?.id} />
      </Card>
      <LineageText steps={steps} />
    </>
  );
}
