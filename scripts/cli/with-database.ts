import { databaseOutage } from '@/lib/db/failure';
import { openDatabase } from '@/lib/db/open-database';
import { note } from './terminal';

export function noteWait(pid: number): void {
  note(`Waiting for another Homeward command (process ${pid}) to finish…`);
}

/** Runs a command's work on a migrated database, whether or not the server is running. */
export async function withDatabase<T>(work: () => Promise<T>): Promise<T> {
  const database = await openDatabase({ role: 'command', onWait: noteWait });
  try {
    return await work();
  } catch (error) {
    throw databaseOutage(error) ?? error;
  } finally {
    await database.close();
  }
}
