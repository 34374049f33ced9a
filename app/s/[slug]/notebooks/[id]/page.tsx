import { Pencil } from 'lucide-react';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { MissingNotebook } from '@/components/notebooks/missing-notebook';
import { savedWords } from '@/components/notebooks/notebook-list';
import { NotebookMenus } from '@/components/notebooks/notebook-menus';
import { ShownCells } from '@/components/notebooks/shown-cells';
import { PrintButton } from '@/components/reports/print-button';
import { RunAll } from '@/components/sql/run-all';
import { SqlProvider } from '@/components/sql/sql-context';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { PageHeading } from '@/components/ui/page-heading';
import { Dashboard } from '@/components/views/dashboard';
import { scopeParams } from '@/lib/analytics/query-url';
import { loadSeries } from '@/lib/db/series/load-series';
import { chartViews } from '@/lib/notebooks/chart-views';
import { notebookPath } from '@/lib/notebooks/notebook';
import { powersOver } from '@/lib/notebooks/powers';
import { viewContext, type ViewContext } from '@/lib/views/context';
import { openDashboard } from '../../open-dashboard';
import { copy, pin, remove, share } from '../actions';
import { openNotebook, type NotebookProps } from './open-notebook';

export async function generateMetadata({ params }: NotebookProps): Promise<Metadata> {
  const { slug, id } = await params;
  return { title: (await openNotebook(slug, id)).notebook?.title ?? 'Notebook' };
}

export default async function NotebookPage(props: NotebookProps): Promise<ReactNode> {
  const { slug, id } = await props.params;
  const { access, notebook } = await openNotebook(slug, id);
  if (!notebook) return <MissingNotebook slug={slug} />;
  const { shelter } = access;
  const [dashboard, series] = await Promise.all([openDashboard(props), loadSeries(shelter)]);
  const { title, cells } = notebook;
  const heading = {
    title,
    description: savedWords(notebook, shelter.timeZone),
    actions: (
      <>
        <RunAll cells={cells.filter((cell) => cell.kind === 'sql')} />
        <PrintButton />
        {powersOver(notebook, access).edit && (
          <LinkButton small href={`${notebookPath(slug, id)}/edit`}>
            <Pencil size={16} aria-hidden /> Edit
          </LinkButton>
        )}
        <NotebookMenus access={access} notebook={notebook} actions={{ share, pin, copy, remove }} />
      </>
    ),
  };
  const shown = (context: ViewContext): ReactNode => (
    <ShownCells
      cells={cells}
      views={chartViews(context, cells, series)}
      filtered={scopeParams(context.scope).size > 0}
    />
  );
  return (
    <SqlProvider key={id} dataVersion={shelter.dataVersion}>
      {dashboard.snapshot.span && cells.some(({ kind }) => kind === 'chart') ? (
        <Dashboard {...dashboard} {...heading}>
          {shown}
        </Dashboard>
      ) : (
        <>
          <PageHeading {...heading} />
          {shown(viewContext(dashboard.snapshot, shelter.headlineRate, new URLSearchParams()))}
          {cells.length === 0 && <EmptyState title="This notebook has no cells yet" />}
        </>
      )}
    </SqlProvider>
  );
}
