/** Series as they were found in files, before the admin's choices. */
import type { DateOrder } from '@/lib/domain/settings';
import { counted, pastLimit } from '@/lib/ingest/limits';
import type { Skipped } from '@/lib/ingest/tables/file-names';
import { SERIES_LIMITS } from '../limits';
import type { Grain, Period } from '../series';

export interface Point {
  period: Period;
  value: number;
  /** A position in `Findings.files`. */
  file: number;
  line: number;
}

export interface Draft {
  /** Its name in the files, which is the same on each upload of them. */
  id: string;
  /** More than one is a fault. */
  units: Set<string>;
  grains: Set<Grain>;
  /** It is a list of days on which something happened. */
  isEvents: boolean;
  /** Each is dated by a day, until its grain is settled. */
  points: Point[];
  /** How some of its cells were taken. */
  notes: Set<string>;
}

export interface Unread {
  file: string;
  line: number;
  reason: string;
}

export interface Findings {
  files: string[];
  /** By their `draftKey`. */
  drafts: Map<string, Draft>;
  unread: Unread[];
  skipped: Skipped[];
  /** Columns that gave nothing, by file. */
  leftOut: { file: string; headers: string[] }[];
  /** The first date and the first number that can be read both ways, with their places. */
  ambiguous: { date?: { file: string; order: DateOrder }; number?: { place: string; text: string } };
}

export function draftKey(id: string): string {
  return id.normalize('NFKC').toLowerCase();
}

export function draftIn(findings: Findings, id: string, isEvents: boolean): Draft {
  const { drafts } = findings;
  const key = draftKey(id);
  let draft = drafts.get(key);
  if (draft?.isEvents === isEvents) return draft;
  if (draft) return draftIn(findings, `${id} ${isEvents ? 'days' : 'values'}`, isEvents);
  if (drafts.size === SERIES_LIMITS.found) {
    const remedy = 'Keep only the rows of the places and subjects that you need.';
    throw pastLimit('This upload', `${counted(SERIES_LIMITS.found)} series`, remedy);
  }
  draft = { id, isEvents, units: new Set(), grains: new Set(), points: [], notes: new Set() };
  drafts.set(key, draft);
  return draft;
}
