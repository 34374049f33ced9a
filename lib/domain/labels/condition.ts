import { labelKey } from '../vocabulary';

/** Whether a condition at intake says that the animal arrived dead. */
export function isDeadCondition(text: string): boolean {
  return /^(dead|deceased|doa|deadonarrival)$/.test(labelKey(text).replaceAll('.', ''));
}
