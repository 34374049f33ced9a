import { Problem } from '@/lib/domain/problem';
import { errorCode } from '@/lib/log/log';

/** PostgreSQL's classes for a lost connection, a lack of resources, a shutdown and an error of the disk. */
const OUTAGE_STATE = /^(08|53|57P|58)/;
const OUTAGE_TEXT =
  /^Connection terminated|connection error and is not queryable|timeout exceeded when trying to connect/;
const OUTAGE_KINDS = ['DatabaseNotReachable', 'ConnectionClosed', 'SocketTimeout', 'TooManyConnections'];
/** Prisma passes on the socket's own code where its adapter has no kind for it. */
const SOCKET_FAILURE = /^E(CONN(RESET|REFUSED|ABORTED)|PIPE|TIMEDOUT|(HOST|NET)UNREACH|NOTFOUND|AI_AGAIN)$/;

interface AdapterCause {
  kind?: string;
  originalCode?: string;
  originalMessage?: string;
}

export function databaseFailed(cause: string = 'the connection was lost'): Problem {
  return new Problem(
    'database_unreachable',
    `The database failed (${cause}). A change is stored whole or not at all. ` +
      'Check that the database is running and that its disk has room, then try again.',
    503,
  );
}

/** Explains an error that comes from the database's being down or full, and not from a fault in Homeward. */
export function databaseOutage(error: unknown): Problem | null {
  if (!(error instanceof Error)) return null;
  const { kind = '', originalCode = '', originalMessage } = causeOf(error);
  const outage =
    OUTAGE_KINDS.includes(kind) ||
    OUTAGE_STATE.test(originalCode) ||
    OUTAGE_TEXT.test(error.message) ||
    (error.name.startsWith('PrismaClient') && SOCKET_FAILURE.test(errorCode(error) ?? ''));
  return outage ? databaseFailed(originalMessage) : null;
}

/** By shape, not `instanceof`: Next bundles the drivers once for each of its layers. */
function causeOf(
  error: Error & { severity?: string; meta?: { driverAdapterError?: unknown } },
): AdapterCause {
  if (error.severity) return { originalCode: errorCode(error), originalMessage: error.message };
  const source = error.meta?.driverAdapterError ?? error;
  return (source instanceof Error && (source.cause as AdapterCause | undefined)) || {};
}
