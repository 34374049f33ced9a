import type { Contents } from '@/lib/db/backup/contents';
import { countOf } from '@/lib/format/numbers';

/** Such as "2 shelters (austin, sample) and 3 accounts". */
export function describeContents({ shelters, accounts }: Contents): string {
  const names = shelters.length > 0 ? ` (${shelters.join(', ')})` : '';
  return `${countOf(shelters.length, 'shelter')}${names} and ${countOf(accounts, 'account')}`;
}
