import type { Right } from '@/lib/auth/rights';
import { countOf, formatCount, formatRate } from '@/lib/format/numbers';

export interface FindingLink {
  label: string;
  /** After `/s/SLUG`. */
  path: string;
  right: Right;
}

/** One thing that can be wrong with a shelter's records, in plain words. */
export interface Finding {
  id: string;
  title: string;
  /** At 0 nothing was found, and only the title is shown. */
  count: number;
  /** Whether some figure is less complete for it, or Homeward has made up for it. */
  affectsFigures: boolean;
  found: string;
  effect: string;
  remedy: string;
  rows: FindingLink[];
  action?: FindingLink;
}

export const UPLOAD: FindingLink = { label: 'Upload files', path: '/upload', right: 'admin' };
export const LABELS: FindingLink = { label: 'Open the labels', path: '/labels', right: 'admin' };

/** `12 of 480 stays (2.5%)` */
export function shareOf(count: number, total: number, noun: string): string {
  return `${formatCount(count)} of ${countOf(total, noun)} (${formatRate(count / total)})`;
}

/** Joins the sentences that apply. */
export function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(' ');
}
