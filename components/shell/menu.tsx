import type { ReactNode } from 'react';
import type { Access } from '@/lib/auth/rights';
import type { NotebookEntry } from '@/lib/notebooks/notebook';
import { CARRIED_PARAMS } from '@/lib/views/filter-state';
import { PageLink } from './page-link';
import { MAIN_PAGES, QUIET_PAGES, type ShelterPage } from './pages';

export interface MenuProps {
  access: Access;
  pinned: NotebookEntry[];
}

export function Menu({ access: { shelter, can }, pinned }: MenuProps): ReactNode {
  const items = (pages: ShelterPage[]): ReactNode[] =>
    pages
      .filter(({ right }) => can[right])
      .map(({ path, label, filtered }) => (
        <li key={path}>
          <PageLink path={`/s/${shelter.slug}${path}`} label={label} carried={filtered && CARRIED_PARAMS} />
        </li>
      ));
  const pins = pinned.map(({ id, title }): ShelterPage => ({
    path: `/notebooks/${id}`,
    label: title,
    right: 'figures',
    filtered: true,
  }));
  return (
    <nav aria-label="Pages" className="page-links">
      <ul>
        {items(MAIN_PAGES)}
        {(can.member || pins.length > 0) && (
          <li className="notebook-links">
            <PageLink path={`/s/${shelter.slug}/notebooks`} label="Notebooks" />
            {pins.length > 0 && <ul aria-label="Pinned notebooks">{items(pins)}</ul>}
          </li>
        )}
      </ul>
      <div className="quiet-links">
        {Object.entries(QUIET_PAGES).map(([name, pages]) => {
          const links = items(pages);
          return (
            links.length > 0 && (
              <details key={name} name="quiet-pages">
                <summary>{name}</summary>
                <ul>{links}</ul>
              </details>
            )
          );
        })}
      </div>
    </nav>
  );
}
