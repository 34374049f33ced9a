import { Problem } from '@/lib/domain/problem';

export const NO_DATABASE =
  'Homeward has no database yet. On Vercel, open the project, add a PostgreSQL database such as Neon or ' +
  'Supabase under Storage (or set DATABASE_URL under Settings, Environment Variables), and deploy again. ' +
  'On your own computer, start Homeward with "npm start" or "homeward start", which needs no setting.';

/** `POSTGRES_URL` is the name that Supabase's integration with Vercel sets. */
export function configuredDatabaseUrl(): string | undefined {
  return process.env.DATABASE_URL || (process.env.VERCEL && process.env.POSTGRES_URL) || undefined;
}

/** A command that opens the embedded database sets `DATABASE_URL` to it, so there is one path for both. */
export function databaseUrl(): string {
  const url = configuredDatabaseUrl();
  if (!url) throw new Problem('no_database', NO_DATABASE, 503);
  return url;
}
