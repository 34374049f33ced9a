import type { NumberFormat } from '@/lib/format/numbers';

export interface SheetColumn {
  label: string;
  /** Text unless set. Rates are fractions; a `day` is a Day and a `minute` a Minute. */
  format?: NumberFormat | 'day' | 'minute';
}

/** Null is left empty. */
export type SheetValue = string | number | null;

/** A table on its way into a file. */
export interface Sheet {
  title: string;
  /** What it is of, such as its period and filters. */
  notes?: string[];
  /** The shelter. */
  source: { name: string; synthetic: boolean };
  columns: SheetColumn[];
  rows: Iterable<SheetValue[]>;
}

export function sourceLine({ name, synthetic }: Sheet['source']): string {
  return `Source: ${name}, counted by Homeward.${synthetic ? ' Synthetic data: no real animals.' : ''}`;
}

/** Safe in a header and on any file system. */
export function fileName({ name, synthetic }: Sheet['source'], subject: string, extension: string): string {
  const words: string[] =
    `${name} ${subject}`
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  const label = synthetic && !words.includes('synthetic') ? '-synthetic' : '';
  return `${words.join('-').slice(0, 120) || 'homeward'}${label}.${extension}`;
}
