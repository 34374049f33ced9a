export type DateOrder = 'month_first' | 'day_first';

export const HEADLINE_RATES = ['live_release_rate', 'live_outcome_rate', 'save_rate', 'aspca_rate'] as const;
export type HeadlineRate = (typeof HEADLINE_RATES)[number];

export interface ShelterSettings {
  /** An IANA name. */
  timeZone: string;
  /** 1 to 12. */
  fiscalYearStart: number;
  dateOrder: DateOrder;
  headlineRate: HeadlineRate;
}

export const DEFAULT_SETTINGS: ShelterSettings = {
  timeZone: 'America/Chicago',
  fiscalYearStart: 10,
  dateOrder: 'month_first',
  headlineRate: 'live_release_rate',
};

export const DEFAULT_SOURCE = 'main';
export const SAMPLE_SLUG = 'sample';
export const SLUG_PATTERN = /^[a-z0-9-]{1,63}$/;

/** The zone's usual spelling, or null where there is no such zone. */
export function timeZoneNamed(name: string): string | null {
  try {
    return new Intl.DateTimeFormat('en-US', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return null;
  }
}
