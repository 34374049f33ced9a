import type { ReactNode } from 'react';
import { CensusNotice } from '@/components/population/census-notice';
import { LongStayCard } from '@/components/population/long-stay-card';
import { LongStayPreview } from '@/components/population/long-stay-preview';
import { Dashboard } from '@/components/views/dashboard';
import { Headlines } from '@/components/views/headlines';
import { ViewFrame } from '@/components/views/view-frame';
import { ViewGrid } from '@/components/views/view-grid';
import { censusOf, longStays } from '@/lib/views/population/census';
import { populationHeadlines } from '@/lib/views/population/headlines';
import { hereNow } from '@/lib/views/population/here-now';
import { inAgainstOut } from '@/lib/views/population/in-against-out';
import { inCareOverTime } from '@/lib/views/population/in-care-over-time';
import { timeSoFar } from '@/lib/views/population/time-so-far';
import { openDashboard, type DashboardProps } from '../open-dashboard';

export const metadata = { title: 'Population' };

export default async function PopulationPage(props: DashboardProps): Promise<ReactNode> {
  const dashboard = await openDashboard(props);
  const { access, params } = dashboard;
  return (
    <Dashboard {...dashboard} title="Population" description="Animals in care, foster homes included.">
      {(context) => {
        const census = censusOf(context);
        const notice = <CensusNotice context={context} census={census} />;
        if (!census) return notice;
        const long = longStays(census);
        return (
          <>
            {notice}
            <Headlines figures={populationHeadlines(context, census, long)} />
            <ViewGrid>
              <ViewFrame view={inCareOverTime(context, census)} wide />
              <ViewFrame view={inAgainstOut(context)} wide />
              <ViewFrame view={hereNow(census)} />
              <ViewFrame view={timeSoFar(census)} />
            </ViewGrid>
            <LongStayCard access={access} long={long}>
              {access.can.rows && (
                <LongStayPreview slug={access.shelter.slug} long={long} search={params.toString()} />
              )}
            </LongStayCard>
          </>
        );
      }}
    </Dashboard>
  );
}
