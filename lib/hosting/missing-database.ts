import { Problem } from '@/lib/domain/problem';

/** Any deployment on Vercel but the production one. */
export function isPreview(): boolean {
  return Boolean(process.env.VERCEL) && process.env.VERCEL_ENV !== 'production';
}

/** Why this server has no database that it may use, if it has none. */
export function missingDatabase(): Problem | null {
  const { DATABASE_URL, HOMEWARD_PREVIEW_DATABASE, VERCEL } = process.env;
  // Vercel gives previews the production settings unless told otherwise, and a preview runs unreleased code.
  if (isPreview() && !(DATABASE_URL && HOMEWARD_PREVIEW_DATABASE === 'separate')) {
    return new Problem(
      'no_database',
      'This is a preview, and a preview never opens the production database. To try it with data, give the ' +
        'Preview environment a DATABASE_URL of its own, set HOMEWARD_PREVIEW_DATABASE to “separate” there, ' +
        'and redeploy.',
      503,
    );
  }
  if (DATABASE_URL) return null;
  return new Problem(
    'no_database',
    VERCEL
      ? 'Vercel keeps no files, so Homeward takes no data until it has a PostgreSQL database. In your Vercel ' +
          'project, open Storage and create a Neon database, or set DATABASE_URL under Settings, Environment ' +
          'Variables. Then redeploy.'
      : 'Homeward has no database. Start it with "homeward start" or "npm start", which bring their own, ' +
          'or set DATABASE_URL to a PostgreSQL database.',
    503,
  );
}
