import type { OpenDashboard } from '@/components/views/dashboard';
import { openShelterPage } from '@/lib/auth/guard';
import type { Right } from '@/lib/auth/rights';
import { loadSnapshot } from '@/lib/db/snapshots';
import { toParams, type SearchParams } from '@/lib/views/context';

export interface DashboardProps {
  params: Promise<{ slug: string }>;
  searchParams: Promise<SearchParams>;
}

/** Checks the reader's right, and loads what a page of figures is worked out from. */
export async function openDashboard(props: DashboardProps, right: Right = 'figures'): Promise<OpenDashboard> {
  const access = await openShelterPage((await props.params).slug, right);
  return { access, snapshot: await loadSnapshot(access.shelter), params: toParams(await props.searchParams) };
}
