import type { ReactNode } from 'react';
import { FilterBar } from '@/components/filters/filter-bar';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Link } from '@/components/ui/link';
import { Notice } from '@/components/ui/notice';
import { PageHeading } from '@/components/ui/page-heading';
import type { Snapshot } from '@/lib/analytics/snapshot';
import type { Access } from '@/lib/auth/rights';
import { isProblem } from '@/lib/domain/problem';
import { viewContext, type ViewContext } from '@/lib/views/context';
import { coverageWords } from '@/lib/views/coverage-words';
import { filterState } from '@/lib/views/filter-state';
import { scopeWords } from '@/lib/views/scope-words';

export interface OpenDashboard {
  access: Access;
  snapshot: Snapshot;
  params: URLSearchParams;
}

interface DashboardProps extends OpenDashboard {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  /** False where nothing on the page can be compared. */
  compare?: boolean;
  children: (context: ViewContext) => ReactNode;
}

export function NoData({ access }: Pick<OpenDashboard, 'access'>): ReactNode {
  const upload = (
    <LinkButton variant="primary" href={`/s/${access.shelter.slug}/upload`}>
      Upload files
    </LinkButton>
  );
  return (
    <EmptyState title="No records yet" action={access.can.import && upload}>
      {access.can.import
        ? 'Upload the intake and outcome files from your records system, and the answers appear here.'
        : 'The answers appear here once an admin uploads the shelter’s intake and outcome files.'}
    </EmptyState>
  );
}

function figures({ access, snapshot, params, compare = true, children }: DashboardProps): ReactNode {
  let context: ViewContext;
  let views: ReactNode;
  try {
    context = viewContext(snapshot, access.shelter.headlineRate, params);
    views = children(context);
  } catch (error) {
    if (!isProblem(error)) throw error;
    return (
      <Notice tone="bad" title="This address asks for something that can’t be shown">
        {error.message} <Link href="?">Start again without filters</Link>
      </Notice>
    );
  }
  return (
    <>
      <FilterBar state={filterState(context)} compare={compare} />
      <p aria-live="polite" className="sr-only">
        Showing {scopeWords(context.scope, snapshot)}
      </p>
      {views}
    </>
  );
}

/** A page of figures: its heading, what the data covers, the filter bar, and its views for those filters. */
export function Dashboard(props: DashboardProps): ReactNode {
  const { title, description, actions, access, snapshot } = props;
  const coverage = coverageWords(snapshot);
  const intro = coverage && (
    <>
      {description} {coverage.covers} <span className="text-warn">{coverage.gaps.join(' ')}</span>
    </>
  );
  return (
    <>
      <PageHeading title={title} description={intro ?? description} actions={coverage && actions} />
      {coverage ? figures(props) : <NoData access={access} />}
    </>
  );
}
