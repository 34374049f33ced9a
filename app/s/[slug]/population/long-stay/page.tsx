import type { ReactNode } from 'react';
import { PagedStays } from '@/components/animals/paged-stays';
import { CensusNotice } from '@/components/population/census-notice';
import { LongStayCard } from '@/components/population/long-stay-card';
import { PrintButton } from '@/components/reports/print-button';
import { Dashboard } from '@/components/views/dashboard';
import { readPage } from '@/lib/animals/list-request';
import { censusOf, longStays } from '@/lib/views/population/census';
import { openDashboard, type DashboardProps } from '../../open-dashboard';

export const metadata = { title: 'Long-stay list' };

/** Enough for all but the very longest lists to print in one go. */
const PAGE_SIZE = 750;

export default async function LongStayPage(props: DashboardProps): Promise<ReactNode> {
  const dashboard = await openDashboard(props, 'rows');
  const { access, params } = dashboard;
  return (
    <Dashboard
      {...dashboard}
      title="Long-stay list"
      description="For the morning meeting."
      actions={<PrintButton />}
      compare={false}
    >
      {(context) => {
        const census = censusOf(context);
        const long = census && longStays(census);
        return (
          <>
            <CensusNotice context={context} census={census} />
            {long && (
              <LongStayCard access={access} long={long}>
                <PagedStays
                  slug={access.shelter.slug}
                  list={long.list}
                  search={params.toString()}
                  page={readPage(params, long.list.count, PAGE_SIZE)}
                  pageSize={PAGE_SIZE}
                  meeting
                />
              </LongStayCard>
            )}
          </>
        );
      }}
    </Dashboard>
  );
}
