import { MEASURES } from '@/lib/analytics/measures';
import type { ShelterSettings } from '@/lib/domain/settings';
import { MONTH_NAMES } from '@/lib/format/dates';

export interface LoggedSettings extends ShelterSettings {
  name: string;
  published: boolean;
  rowsPublished: boolean;
}

export const SHELTER_MADE = { topic: 'settings', summary: 'Made the shelter.' } as const;

function readers(open: boolean): string {
  return open ? 'anyone' : 'members only';
}

function inWords(settings: LoggedSettings): Record<string, string> {
  return {
    'the name': `“${settings.name}”`,
    'the start of the fiscal year': MONTH_NAMES[settings.fiscalYearStart - 1],
    'the headline rate': `“${MEASURES[settings.headlineRate].label}”`,
    'the time zone': settings.timeZone,
    'the date order': settings.dateOrder.replace('_', ' '),
    'who can read the figures': readers(settings.published),
    'who can read single animals’ rows': readers(settings.rowsPublished),
  };
}

/** A sentence for each setting that differs. */
export function settingChanges(before: LoggedSettings, after: LoggedSettings): string[] {
  const was = inWords(before);
  return Object.entries(inWords(after))
    .filter(([setting, value]) => value !== was[setting])
    .map(([setting, value]) => `Changed ${setting} from ${was[setting]} to ${value}.`);
}
