import type { ReactNode } from 'react';
import { ViewControl } from '@/components/filters/view-control';
import { Dashboard } from '@/components/views/dashboard';
import { Headlines } from '@/components/views/headlines';
import { ViewFrame } from '@/components/views/view-frame';
import { ViewGrid } from '@/components/views/view-grid';
import { headline } from '@/lib/views/headline';
import { careDays } from '@/lib/views/length-of-stay/care-days';
import { stayDistribution, stayOverTime } from '@/lib/views/length-of-stay/completed-stays';
import { counting } from '@/lib/views/length-of-stay/counting';
import { stillInCare } from '@/lib/views/length-of-stay/still-in-care';
import { openDashboard, type DashboardProps } from '../open-dashboard';

export const metadata = { title: 'Length of stay' };

const HEADLINES = ['median_days', 'avg_days', 'p90_days', 'km_median_days'] as const;

export default async function LengthOfStayPage(props: DashboardProps): Promise<ReactNode> {
  return (
    <Dashboard
      {...await openDashboard(props)}
      title="Length of stay"
      description="How long animals are in care, counted in nights."
    >
      {(context) => {
        const { query, controls } = counting(context);
        return (
          <>
            <div className="flex flex-wrap gap-2 print:hidden">
              {controls.map((control) => (
                <ViewControl key={control.param} control={control} />
              ))}
            </div>
            <Headlines figures={HEADLINES.map((measure) => headline(context, measure, query))} />
            <ViewGrid>
              <ViewFrame view={stayDistribution(context)} />
              <ViewFrame view={stayOverTime(context)} />
              <ViewFrame view={stillInCare(context)} wide />
              <ViewFrame view={careDays(context)} wide />
            </ViewGrid>
          </>
        );
      }}
    </Dashboard>
  );
}
