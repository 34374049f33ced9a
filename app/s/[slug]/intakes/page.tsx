import type { ReactNode } from 'react';
import { HeatMap } from '@/components/charts/heat-map';
import { Dashboard } from '@/components/views/dashboard';
import { Headlines } from '@/components/views/headlines';
import { ViewFrame } from '@/components/views/view-frame';
import { ViewGrid } from '@/components/views/view-grid';
import { categoryHeadline } from '@/lib/views/category-headline';
import { headline } from '@/lib/views/headline';
import { weekdayByHour } from '@/lib/views/intakes/weekday-by-hour';
import { intakesByAge, intakesByText } from '@/lib/views/intakes/who-comes-in';
import { yearAgainstYear } from '@/lib/views/intakes/year-against-year';
import { mixOverTime } from '@/lib/views/mix-over-time';
import { openDashboard, type DashboardProps } from '../open-dashboard';

export const metadata = { title: 'Intakes' };

export default async function IntakesPage(props: DashboardProps): Promise<ReactNode> {
  return (
    <Dashboard {...await openDashboard(props)} title="Intakes" description="Who comes in, why and when.">
      {(context) => {
        const hours = weekdayByHour(context);
        return (
          <>
            <Headlines
              figures={[
                headline(context, 'intakes'),
                headline(context, 'avg_monthly_intakes'),
                ...categoryHeadline(context, 'Strays', { kind: 'intake', value: 'stray' }),
                ...categoryHeadline(context, 'Owner surrenders', {
                  kind: 'intake',
                  value: 'owner_surrender',
                }),
              ]}
            />
            <ViewGrid>
              <ViewFrame view={mixOverTime(context, 'intake')} wide />
              <ViewFrame view={yearAgainstYear(context)} />
              <ViewFrame view={intakesByAge(context)} />
              <ViewFrame view={hours} wide>
                <HeatMap label={hours.question} measure="Intakes" data={hours.data} joiner=" at " />
              </ViewFrame>
              <ViewFrame view={intakesByText(context, 'condition')} />
              <ViewFrame view={intakesByText(context, 'breed')} />
            </ViewGrid>
          </>
        );
      }}
    </Dashboard>
  );
}
