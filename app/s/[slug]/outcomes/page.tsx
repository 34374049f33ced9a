import type { ReactNode } from 'react';
import { Flow } from '@/components/charts/flow';
import { LiveRatesFigure } from '@/components/outcomes/live-rates-figure';
import { Dashboard } from '@/components/views/dashboard';
import { Headlines } from '@/components/views/headlines';
import { ViewFrame } from '@/components/views/view-frame';
import { ViewGrid } from '@/components/views/view-grid';
import { categoryHeadline } from '@/lib/views/category-headline';
import { headline, headlineRate } from '@/lib/views/headline';
import { mixOverTime } from '@/lib/views/mix-over-time';
import { intakeToOutcome } from '@/lib/views/outcomes/flow';
import { followUpRate } from '@/lib/views/outcomes/follow-up-rates';
import { outcomeLabels } from '@/lib/views/outcomes/labels';
import { liveRateByGroup, liveRates, liveRatesOverTime } from '@/lib/views/outcomes/live-rates';
import { openDashboard, type DashboardProps } from '../open-dashboard';

export const metadata = { title: 'Outcomes' };

export default async function OutcomesPage(props: DashboardProps): Promise<ReactNode> {
  return (
    <Dashboard
      {...await openDashboard(props)}
      title="Outcomes"
      description="How animals leave, and how many leave alive."
    >
      {(context) => {
        const [rates, flow] = [liveRates(context), intakeToOutcome(context)];
        return (
          <>
            <Headlines
              figures={[
                headline(context, 'outcomes'),
                headline(context, 'adoptions'),
                ...categoryHeadline(context, 'Returns to owner', {
                  kind: 'outcome',
                  value: 'return_to_owner',
                }),
                headline(context, 'live_outcomes'),
                headlineRate(context),
              ]}
            />
            <ViewGrid>
              <ViewFrame view={mixOverTime(context, 'outcome')} wide />
              <ViewFrame view={rates}>
                <LiveRatesFigure view={rates} />
              </ViewFrame>
              <ViewFrame view={liveRatesOverTime(context)} />
              <ViewFrame view={liveRateByGroup(context)} />
              <ViewFrame view={outcomeLabels(context)} />
              <ViewFrame view={followUpRate(context, 'reclaim_rate')} />
              <ViewFrame view={followUpRate(context, 'adoption_return_rate')} />
              <ViewFrame view={flow} wide>
                <Flow view={flow} />
              </ViewFrame>
            </ViewGrid>
          </>
        );
      }}
    </Dashboard>
  );
}
