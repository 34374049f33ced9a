import pg from 'pg';
import { Problem } from '@/lib/domain/problem';
import { Prisma } from './client';

/** PostgreSQL's classes for a lost connection, a lack of resources, a shutdown and an error of the disk. */
const OUTAGE_STATE = /^(08|53|57P|58)/;
const OUTAGE_TEXT = /^Connection terminated|connection error and is not queryable/;
const OUTAGE_KINDS = ['DatabaseNotReachable', 'ConnectionClosed', 'SocketTimeout', 'TooManyConnections'];

interface AdapterCause {
  kind?: string;
  originalCode?: string;
  originalMessage?: string;
}

/** Explains an error that comes from the database's being down or full, and not from a fault in Homeward. */
export function databaseOutage(error: unknown): Problem | null {
  if (!(error instanceof Error)) return null;
  const { kind = '', originalCode = '', originalMessage = 'the connection was lost' } = causeOf(error);
  const outage =
    OUTAGE_KINDS.includes(kind) || OUTAGE_STATE.test(originalCode) || OUTAGE_TEXT.test(error.message);
  if (!outage) return null;
  return new Problem(
    'database_unreachable',
    `The database failed (${originalMessage}). A change is stored whole or not at all. ` +
      'Check that the database is running and that its disk has room, then try again.',
    503,
  );
}

function causeOf(error: Error): AdapterCause {
  if (error instanceof pg.DatabaseError) return { originalCode: error.code, originalMessage: error.message };
  const source =
    error instanceof Prisma.PrismaClientKnownRequestError ? error.meta?.driverAdapterError : error;
  return (source instanceof Error && (source.cause as AdapterCause | undefined)) || {};
}
