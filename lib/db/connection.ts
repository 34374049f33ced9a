import pg from 'pg';
import { isProblem, Problem } from '@/lib/domain/problem';
import { errorCode } from '@/lib/log/log';
import { connectionSettings } from './database-url';
import { databaseFailed, databaseOutage } from './failure';

const CONNECT_MS = 15_000;

/** A network that drops a connection may tell neither end. By default the system would look after two hours. */
export const KEEP_ALIVE = { keepAlive: true, keepAliveInitialDelayMillis: 10_000 };

/** One plain connection, for work that comes before Prisma's tables exist. */
export async function withConnection<T>(url: string, work: (client: pg.Client) => Promise<T>): Promise<T> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new Problem(
      'bad_database_url',
      'DATABASE_URL and DIRECT_URL must look like postgresql://USER:PASSWORD@HOST:5432/DATABASE. ' +
        'Leave them unset to use the embedded database.',
    );
  }
  const client = await connect(url);
  let lost = false;
  // A lost connection also rejects the query under way, with whatever error the socket had.
  client.on('error', () => (lost = true));
  try {
    return await work(client);
  } catch (error) {
    throw databaseOutage(error) ?? (lost && !isProblem(error) ? databaseFailed() : error);
  } finally {
    await client.end();
  }
}

async function connect(url: string): Promise<pg.Client> {
  try {
    const client = new pg.Client({
      ...connectionSettings(url),
      ...KEEP_ALIVE,
      connectionTimeoutMillis: CONNECT_MS,
    });
    await client.connect();
    return client;
  } catch (error) {
    const cause = (error instanceof Error && error.message) || errorCode(error);
    const remedy = /certificate/i.test(cause ?? '')
      ? 'If your provider has its own certificate authority, put its certificate in DATABASE_CA_CERT.'
      : 'Check that it is running, and check DATABASE_URL.';
    throw new Problem('database_unreachable', `Homeward can't reach its database (${cause}). ${remedy}`, 503);
  }
}
