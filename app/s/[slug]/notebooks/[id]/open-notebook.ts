import { cache } from 'react';
import { openShelterPage } from '@/lib/auth/guard';
import type { Access } from '@/lib/auth/rights';
import { findNotebook } from '@/lib/db/notebooks/read';
import type { Notebook } from '@/lib/notebooks/notebook';
import { rightToOpen } from '@/lib/notebooks/powers';
import type { SearchParams } from '@/lib/views/context';

export interface NotebookProps {
  params: Promise<{ slug: string; id: string }>;
  searchParams: Promise<SearchParams>;
}

/** Read once for a page and its title. A visitor is asked to sign in, whether or not the notebook exists. */
export const openNotebook = cache(
  async (slug: string, id: string): Promise<{ access: Access; notebook: Notebook | null }> => {
    const access = await openShelterPage(slug, rightToOpen(id));
    return { access, notebook: await findNotebook(access, id) };
  },
);
