import type { ReactNode } from 'react';
import { StayListCard } from '@/components/animals/stay-list-card';
import { Dashboard } from '@/components/views/dashboard';
import { readListRequest, readPage } from '@/lib/animals/list-request';
import { listStays } from '@/lib/animals/stay-list';
import { openDashboard, type DashboardProps } from '../open-dashboard';

export const metadata = { title: 'Animals' };

const PAGE_SIZE = 50;

export default async function AnimalsPage(props: DashboardProps): Promise<ReactNode> {
  const dashboard = await openDashboard(props, 'rows');
  const { slug } = dashboard.access.shelter;
  return (
    <Dashboard {...dashboard} title="Animals" description="Each row is one stay." compare={false}>
      {({ snapshot, params }) => {
        const list = listStays(snapshot, readListRequest(params));
        const page = readPage(params, list.count, PAGE_SIZE);
        return <StayListCard slug={slug} list={list} params={params} page={page} pageSize={PAGE_SIZE} />;
      }}
    </Dashboard>
  );
}
