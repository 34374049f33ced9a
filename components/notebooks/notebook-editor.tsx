'use client';

import { useRouter } from 'next/navigation';
import { useState, useTransition, type ReactNode } from 'react';
import { useShelter } from '@/components/shell/shelter-context';
import { RunAll } from '@/components/sql/run-all';
import { Button } from '@/components/ui/button';
import { Field, Input } from '@/components/ui/field';
import { Notice } from '@/components/ui/notice';
import type { ExploreView } from '@/lib/explore/explore-view';
import type { FormState } from '@/lib/forms/form-state';
import type { Cell, ChartCell } from '@/lib/notebooks/cell';
import { afterSave, draftOf, hasChanges, rebase } from '@/lib/notebooks/draft';
import {
  LIMITS,
  notebookPath,
  type Content,
  type Revision,
  type SaveOutcome,
} from '@/lib/notebooks/notebook';
import { withParams } from '@/lib/views/links';
import { CellList } from './cell-list';
import { forgetDraft, useDraft } from './use-draft';

interface NotebookEditorProps {
  id: string;
  userId: string;
  saved: Revision;
  /** Of the saved charts, by cell. */
  views: Record<string, ExploreView>;
  save: (slug: string, id: string, revision: number, content: Content) => Promise<FormState<SaveOutcome>>;
  saveAsNew: (slug: string, content: Content) => Promise<FormState<string>>;
}

/** The notebook is gone or no longer this reader's to change, so the work needs a new home. */
const HOMELESS = ['notebook_not_found', 'notebook_forbidden'];

function unreachable(): FormState {
  return {
    error: 'The server did not answer, so nothing was saved. Your changes are still here: save again.',
  };
}

export function NotebookEditor({
  id,
  userId,
  saved,
  views,
  save,
  saveAsNew,
}: NotebookEditorProps): ReactNode {
  const { slug } = useShelter();
  const router = useRouter();
  const key = `${userId} ${id}`;
  const [draft, setDraft] = useDraft(key, saved);
  const [failure, setFailure] = useState<FormState<unknown>>({});
  const [saving, startSaving] = useTransition();
  const { base, content, disputed, news } = draft;
  const changed = hasChanges(draft);
  const change = (part: Partial<Content>): void =>
    setDraft((before) => ({ ...before, content: { ...before.content, ...part } }));

  /** Goes on to the address only once all is saved. */
  function saveThen(address?: (revision: number) => string): void {
    if (saving) return;
    startSaving(async () => {
      const answer: FormState<SaveOutcome> = changed
        ? await save(slug, id, base.revision, content).catch(unreachable)
        : { value: { saved: true, latest: base } };
      setFailure(answer);
      if (!answer.value) return;
      const { saved, latest } = answer.value;
      setDraft((now) => (saved ? afterSave(now, content, latest) : rebase(now, latest)));
      if (!saved || !address) return;
      forgetDraft(key);
      router.push(address(latest.revision));
    });
  }

  function explore(cell?: Cell): void {
    const chart = cell?.kind === 'chart' ? cell.chart : '';
    saveThen((revision) => {
      const opened = new URLSearchParams({ notebook: id, cell: cell?.id ?? '', revision: String(revision) });
      return `/s/${slug}/explore?${withParams(chart, opened.toString())}`;
    });
  }

  async function rehome(): Promise<void> {
    const answer: FormState<string> = await saveAsNew(slug, content).catch(unreachable);
    if (!answer.value) return setFailure({ ...answer, code: failure.code });
    forgetDraft(key);
    router.push(notebookPath(slug, answer.value));
  }

  function discard(): void {
    if (confirm('Discard your changes since the last save?')) setDraft(draftOf(base));
  }

  function viewOf({ id, chart }: ChartCell): ExploreView | undefined {
    const drawn = saved.cells.some((cell) => cell.id === id && cell.kind === 'chart' && cell.chart === chart);
    return drawn ? views[id] : undefined;
  }

  return (
    <>
      <div className="sticky top-0 z-10 -my-2 grid grid-cols-1 gap-2 bg-page py-2 print:static">
        <div className="flex flex-wrap items-center gap-2">
          <h1 className="text-2xl sm:text-3xl">Edit notebook</h1>
          <p role="status" className="ml-1 grow text-sm text-muted">
            {saving ? 'Saving…' : changed ? 'Not saved yet' : 'All saved'}
          </p>
          <div className="flex flex-wrap gap-2">
            {changed && (
              <Button small variant="quiet" onClick={discard}>
                Discard
              </Button>
            )}
            <RunAll cells={content.cells.filter((cell) => cell.kind === 'sql')} />
            <Button small onClick={() => saveThen()}>
              Save
            </Button>
            <Button small variant="primary" onClick={() => saveThen(() => notebookPath(slug, id))}>
              Done
            </Button>
          </div>
        </div>
        {news && <Notice tone="warn">{news}</Notice>}
        {failure.error && (
          <Notice tone="bad">
            {failure.error}{' '}
            {HOMELESS.includes(failure.code ?? '') && (
              <button className="link" onClick={rehome}>
                Save my version as a new notebook
              </button>
            )}
          </Notice>
        )}
      </div>
      <Field label="Title" className="max-w-3xl">
        <Input
          value={content.title}
          maxLength={LIMITS.titleLength}
          onChange={({ target }) => change({ title: target.value })}
        />
      </Field>
      <CellList
        cells={content.cells}
        disputed={disputed}
        viewOf={viewOf}
        onChange={(cells) => change({ cells })}
        onExplore={explore}
      />
    </>
  );
}
