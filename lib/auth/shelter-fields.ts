import { z } from 'zod';
import { HEADLINE_RATES, timeZoneNamed } from '@/lib/domain/settings';

const BAD_ZONE = 'Pick a time zone from the list, such as America/Chicago.';
const BAD_MONTH = 'Pick the month in which the fiscal year starts.';

export function slugFromName(name: string): string {
  const words =
    name
      .normalize('NFKD')
      .replace(/[\p{M}'’]/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return words.join('-').slice(0, 63).replace(/-$/, '');
}

export const dateFields = {
  timeZone: z.string(BAD_ZONE).refine(timeZoneNamed, BAD_ZONE),
  dateOrder: z.enum(['month_first', 'day_first'], 'Pick month first or day first.'),
};

export const reportingFields = {
  fiscalYearStart: z.coerce.number(BAD_MONTH).int(BAD_MONTH).min(1, BAD_MONTH).max(12, BAD_MONTH),
  headlineRate: z.enum(HEADLINE_RATES, 'Pick one of the four rates.'),
};

/** A browser sends nothing for a box that is not ticked. */
export const tickBox = z.string().optional().transform(Boolean);
