import type { Right } from '@/lib/auth/rights';

export interface ShelterPage {
  /** After `/s/SLUG`. */
  path: string;
  label: string;
  right: Right;
  /** It has the filter bar, so the filters follow the reader there. */
  filtered?: true;
}

export const MAIN_PAGES: ShelterPage[] = [
  { path: '', label: 'Overview', right: 'figures', filtered: true },
  { path: '/outcomes', label: 'Outcomes', right: 'figures', filtered: true },
  { path: '/intakes', label: 'Intakes', right: 'figures', filtered: true },
  { path: '/length-of-stay', label: 'Length of stay', right: 'figures', filtered: true },
  { path: '/population', label: 'Population', right: 'figures', filtered: true },
  { path: '/animals', label: 'Animals', right: 'rows', filtered: true },
  { path: '/reports', label: 'Reports', right: 'figures' },
  { path: '/explore', label: 'Explore', right: 'figures', filtered: true },
];

/** Each group is folded until the reader opens it, or is on one of its pages. */
export const QUIET_PAGES: Record<string, ShelterPage[]> = {
  'About the data': [
    { path: '/glossary', label: 'Glossary', right: 'figures' },
    { path: '/quality', label: 'Data quality', right: 'figures' },
    { path: '/lineage', label: 'Lineage', right: 'figures' },
    { path: '/history', label: 'History', right: 'member' },
  ],
  'Data in and out': [
    { path: '/upload', label: 'Upload', right: 'admin' },
    { path: '/sync', label: 'Sync', right: 'admin' },
    { path: '/series', label: 'Series', right: 'figures' },
    { path: '/analysis', label: 'Analysis table', right: 'figures' },
    { path: '/connect', label: 'Connect', right: 'admin' },
  ],
  Manage: [
    { path: '/labels', label: 'Labels', right: 'admin' },
    { path: '/settings', label: 'Settings', right: 'admin' },
    { path: '/log', label: 'Log', right: 'admin' },
  ],
};
