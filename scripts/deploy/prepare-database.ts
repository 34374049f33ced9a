import { configuredOrigin } from '@/lib/auth/origin';
import { markAsProduction, reachesProduction } from '@/lib/db/production-mark';
import { loadSampleOnFirstStart } from '@/lib/db/sample';
import { Problem } from '@/lib/domain/problem';
import { isPreview, missingDatabase } from '@/lib/hosting/missing-database';
import { withDatabase } from '../cli/with-database';

/** What `homeward start` does before it serves, once for each deployment on Vercel. Says what it did. */
export async function prepareDatabase(): Promise<string> {
  // A mistyped HOMEWARD_URL should fail the build, and not every page.
  configuredOrigin();
  const missing = missingDatabase();
  // The deployment goes ahead, and its pages say the same.
  if (missing) return missing.message;
  if (isPreview() && (await reachesProduction())) {
    throw new Problem(
      'production_database',
      'HOMEWARD_PREVIEW_DATABASE says that this preview has a database of its own, but its DATABASE_URL or ' +
        'DIRECT_URL is the production one. Nothing was changed. Give the Preview environment another database, ' +
        'or remove that setting.',
    );
  }
  return withDatabase(async () => {
    if (!isPreview()) await markAsProduction();
    return `The database is up to date${(await loadSampleOnFirstStart()) ? ', with the sample shelter' : ''}.`;
  });
}
