import type pg from 'pg';
import { missingDatabase } from '@/lib/hosting/missing-database';

/** A command that opens the embedded database sets `DATABASE_URL` to it, so there is one path for both. */
export function databaseUrl(): string {
  const problem = missingDatabase();
  if (problem) throw problem;
  return process.env.DATABASE_URL!;
}

/** The connection for migrations and other work that needs a whole session. */
export function directUrl(): string {
  const url = databaseUrl();
  return process.env.DIRECT_URL || url;
}

/** The modes that node-postgres takes to mean "encrypt, and check the certificate and the name". */
const VERIFIED_MODES = ['prefer', 'require', 'verify-ca', 'verify-full'];

/** How node-postgres is to reach `url`. From Vercel the way leads over the internet, so TLS is the default there. */
export function connectionSettings(url: string): pg.ClientConfig {
  const { DATABASE_CA_CERT, VERCEL } = process.env;
  const address = URL.canParse(url) ? new URL(url) : null;
  const options = address?.searchParams;
  if (!options || ['ssl', 'sslcert', 'sslrootcert', 'uselibpqcompat'].some((name) => options.has(name))) {
    return { connectionString: url };
  }
  const mode = options.get('sslmode');
  const verified = mode ? VERIFIED_MODES.includes(mode) : VERCEL;
  if (!verified) return { connectionString: url };
  // A mode in the address would replace the whole of `ssl`, and the certificate with it.
  options.delete('sslmode');
  return { connectionString: address.href, ssl: { ca: DATABASE_CA_CERT || undefined } };
}
