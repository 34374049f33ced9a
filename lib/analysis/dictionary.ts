import { KNOWN_WORDS } from './column';
import type { AnalysisTable } from './table';

export const DICTIONARY_HEADER = ['column', 'type', 'unit', 'known', 'description'] as const;

type DictionaryEntry = Record<(typeof DICTIONARY_HEADER)[number], string>;

export function dictionaryOf({ columns }: AnalysisTable): DictionaryEntry[] {
  return columns.map(({ name, type, unit = '', known, description }) => ({
    column: name,
    type,
    unit,
    known: KNOWN_WORDS[known],
    description,
  }));
}
