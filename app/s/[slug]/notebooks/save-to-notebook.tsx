import type { ReactNode } from 'react';
import { SaveChart } from '@/components/notebooks/save-chart';
import type { Access } from '@/lib/auth/rights';
import { listDestinations, saveFromExplorer } from './edit-actions';

interface SaveToNotebookProps {
  access: Access;
  chart: string;
  title: string;
  params: URLSearchParams;
}

/** The explorer's way into a notebook. */
export function SaveToNotebook({ access, params, ...shown }: SaveToNotebookProps): ReactNode {
  if (!access.can.member) return null;
  const [notebook, cell, revision] = ['notebook', 'cell', 'revision'].map((name) => params.get(name) ?? '');
  return (
    <SaveChart
      {...shown}
      slug={access.shelter.slug}
      opened={{ notebook, cell, revision }}
      list={listDestinations}
      save={saveFromExplorer}
    />
  );
}
