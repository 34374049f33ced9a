import type { ReactNode } from 'react';
import { Dashboard } from '@/components/views/dashboard';
import { Headlines } from '@/components/views/headlines';
import { ViewFrame } from '@/components/views/view-frame';
import { ViewGrid } from '@/components/views/view-grid';
import { headline, headlineRate } from '@/lib/views/headline';
import { adoptionsByType } from '@/lib/views/overview/adoptions-by-type';
import { busyMonths } from '@/lib/views/overview/busy-months';
import { inAndOut } from '@/lib/views/overview/in-and-out';
import { stayByBreed } from '@/lib/views/overview/stay-by-breed';
import { stayByType } from '@/lib/views/overview/stay-by-type';
import { stayByYear } from '@/lib/views/overview/stay-by-year';
import { openDashboard, type DashboardProps } from './open-dashboard';

export default async function OverviewPage(props: DashboardProps): Promise<ReactNode> {
  return (
    <Dashboard {...await openDashboard(props)} title="Overview">
      {(context) => (
        <>
          <Headlines
            figures={[
              headline(context, 'intakes'),
              headline(context, 'outcomes'),
              headline(context, 'adoptions'),
              headlineRate(context),
              headline(context, 'median_days'),
            ]}
          />
          <ViewGrid>
            <ViewFrame view={stayByType(context)} />
            <ViewFrame view={stayByBreed(context)} className="xl:row-span-2" />
            <ViewFrame view={stayByYear(context)} />
            <ViewFrame view={inAndOut(context)} wide />
            <ViewFrame view={busyMonths(context)} />
            <ViewFrame view={adoptionsByType(context)} />
          </ViewGrid>
        </>
      )}
    </Dashboard>
  );
}
