import type { Right } from '@/lib/auth/rights';
import type { RowOf } from '@/lib/domain/columns';

/** The findings whose rows are rows of files. The others' are stays, which the page of animals lists. */
export const RECORD_LISTS = {
  // A rejected cell can hold anything, so it stays with those who can upload.
  rejected: { title: 'Rejected rows', right: 'admin' },
  repeats: { title: 'Repeated records', right: 'rows' },
  'set-aside': { title: 'Records set aside', right: 'rows' },
  backwards: { title: 'Outcomes dated before their intake', right: 'rows' },
  'birth-dates': { title: 'Odd birth dates', right: 'rows' },
  days: { title: 'Days columns that disagree with their dates', right: 'rows' },
} as const satisfies Record<string, { title: string; right: Right }>;

export type ListName = keyof typeof RECORD_LISTS;
export const LIST_NAMES = Object.keys(RECORD_LISTS) as ListName[];

export function listNamed(text: string): ListName | undefined {
  return LIST_NAMES.find((name) => name === text);
}

export function rightToList(name: ListName | undefined): Right {
  return name ? RECORD_LISTS[name].right : 'rows';
}

/** A rejected row has no animal, kind or time. */
export const LISTED_SHAPE = {
  numbers: ['importNumber', 'line', 'at'],
  texts: ['file', 'source', 'animalId', 'kind', 'problem'],
} as const;

export type ListedRow = RowOf<typeof LISTED_SHAPE>;
