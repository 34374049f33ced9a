import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { MissingNotebook } from '@/components/notebooks/missing-notebook';
import { NotebookEditor } from '@/components/notebooks/notebook-editor';
import { SqlProvider } from '@/components/sql/sql-context';
import { loadSeries } from '@/lib/db/series/load-series';
import { loadSnapshot } from '@/lib/db/snapshots';
import { chartViews } from '@/lib/notebooks/chart-views';
import { notebookPath, revisionOf } from '@/lib/notebooks/notebook';
import { powersOver } from '@/lib/notebooks/powers';
import { viewContext } from '@/lib/views/context';
import { save, saveAsNew } from '../../edit-actions';
import { openNotebook, type NotebookProps } from '../open-notebook';

export const metadata = { title: 'Edit notebook' };

export default async function EditNotebookPage({ params }: NotebookProps): Promise<ReactNode> {
  const { slug, id } = await params;
  const { access, notebook } = await openNotebook(slug, id);
  if (!notebook) return <MissingNotebook slug={slug} />;
  const { shelter, userId } = access;
  if (!userId || !powersOver(notebook, access).edit) redirect(notebookPath(slug, id));
  const [snapshot, series] = await Promise.all([loadSnapshot(shelter), loadSeries(shelter)]);
  const context = viewContext(snapshot, shelter.headlineRate, new URLSearchParams());
  return (
    <SqlProvider key={id} dataVersion={shelter.dataVersion}>
      <NotebookEditor
        id={id}
        userId={userId}
        saved={revisionOf(notebook)}
        views={chartViews(context, notebook.cells, series)}
        save={save}
        saveAsNew={saveAsNew}
      />
    </SqlProvider>
  );
}
