import pg from 'pg';
import { Problem } from '@/lib/domain/problem';
import { errorCode } from '@/lib/log/log';

const CONNECT_MS = 15_000;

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
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}

async function connect(url: string): Promise<pg.Client> {
  try {
    const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: CONNECT_MS });
    // A lost connection also rejects the query under way, which reports it.
    client.on('error', () => {});
    await client.connect();
    return client;
  } catch (error) {
    const cause = (error instanceof Error && error.message) || errorCode(error);
    throw new Problem(
      'database_unreachable',
      `Homeward can't reach its database (${cause}). Check that it is running, and check DATABASE_URL.`,
      503,
    );
  }
}
