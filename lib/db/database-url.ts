import { Problem } from '@/lib/domain/problem';

/** A command that opens the embedded database sets `DATABASE_URL` to it, so there is one path for both. */
export function databaseUrl(): string {
  const url = process.env.DATABASE_URL;
  if (!url) {
    throw new Problem(
      'no_database',
      'Homeward has no database. Start it with "npm start" or "npm run dev", which bring their own, ' +
        'or set DATABASE_URL to a PostgreSQL database.',
      503,
    );
  }
  return url;
}
