import type { ShelterSettings } from '@/lib/domain/settings';
import type { MovedFigure, PrintedFigure, ReportKind } from './figures';

export interface ReportName {
  kind: ReportKind;
  /** A period's key. */
  period: string;
}

/** What changed a shelter's data. */
export type Cause = { kind: 'import' | 'undo'; number: number } | { kind: 'labels' | 'rebuild' };

export type ReportSettings = Pick<ShelterSettings, 'fiscalYearStart' | 'headlineRate'>;

export interface ReportChange {
  cause: Cause;
  at: Date;
  moved: MovedFigure[];
  /** For members only, as are `files`. */
  actor?: string;
  files?: string[];
}

/** One time that a report was issued, and what has moved its figures since, earliest first. */
export interface Issue {
  id: string;
  at: Date;
  /** For members only. */
  actor?: string;
  figures: PrintedFigure[];
  settings: ReportSettings;
  changes: ReportChange[];
}

/** The settings that bear on a report and are no longer as they were, in words. */
export function changedSettings(
  { kind, period }: ReportName,
  then: ReportSettings,
  now: ReportSettings,
): string[] {
  return [
    ...(period.startsWith('FY') && then.fiscalYearStart !== now.fiscalYearStart
      ? ['the start of the fiscal year']
      : []),
    ...(kind === 'board' && then.headlineRate !== now.headlineRate ? ['the headline rate'] : []),
  ];
}
