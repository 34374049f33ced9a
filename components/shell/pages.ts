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
];

export const QUIET_PAGES: ShelterPage[] = [
  { path: '/glossary', label: 'Glossary', right: 'figures' },
  { path: '/upload', label: 'Upload', right: 'admin' },
  { path: '/history', label: 'History', right: 'member' },
  { path: '/labels', label: 'Labels', right: 'admin' },
  { path: '/settings', label: 'Settings', right: 'admin' },
];
