import { randomBytes } from 'node:crypto';

/** Test files share one database, so each test makes its own shelter. */
export function uniqueSlug(prefix = 'test'): string {
  return `${prefix}-${randomBytes(5).toString('hex')}`;
}
