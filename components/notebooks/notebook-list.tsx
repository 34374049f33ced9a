import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Link } from '@/components/ui/link';
import type { Access } from '@/lib/auth/rights';
import { formatInstant } from '@/lib/format/dates';
import { notebookPath, SHARING_WORDS, type NotebookEntry } from '@/lib/notebooks/notebook';

export function savedWords({ savedAt, savedBy }: NotebookEntry, timeZone: string): string {
  return savedAt ? `Saved by ${savedBy}, ${formatInstant(savedAt, timeZone)}.` : 'It comes with the sample.';
}

interface NotebookListProps {
  shelter: Access['shelter'];
  notebooks: NotebookEntry[];
}

export function NotebookList({ shelter, notebooks }: NotebookListProps): ReactNode {
  return (
    <ul className="card py-2 sm:py-2">
      {notebooks.map((notebook) => (
        <li key={notebook.id} className="flex flex-wrap items-center gap-x-2 gap-y-1 py-3 not-last:border-b">
          <div className="min-w-0 flex-1 basis-64">
            <Link
              className="font-serif text-lg font-semibold wrap-anywhere text-accent hover:underline"
              href={notebookPath(shelter.slug, notebook.id)}
            >
              {notebook.title}
            </Link>
            <p className="text-sm wrap-anywhere text-muted">{savedWords(notebook, shelter.timeZone)}</p>
          </div>
          {notebook.pinned && <Badge tone="info">Pinned</Badge>}
          {notebook.savedAt && <Badge tone="neutral">{SHARING_WORDS[notebook.sharing].name}</Badge>}
        </li>
      ))}
    </ul>
  );
}
