import path from 'node:path';
import { disconnect } from './client';
import { databaseUrl } from './database-url';
import { type EmbeddedOptions, type OpenDatabase, openEmbedded } from './embedded/open-embedded';
import { migrate } from './migrate';

function dataFolder(): string {
  return path.resolve(process.env.HOMEWARD_DATA_DIR || '.homeward');
}

/** Reaches or starts the database that the settings name, migrates it, and points `db()` at it. */
export async function openDatabase(options: EmbeddedOptions): Promise<OpenDatabase> {
  const embedded = process.env.DATABASE_URL ? undefined : await openEmbedded(dataFolder(), options);
  if (embedded) process.env.DATABASE_URL = embedded.url;
  const close = async (): Promise<void> => {
    await disconnect();
    if (embedded) delete process.env.DATABASE_URL;
    await embedded?.close();
  };

  try {
    await migrate(embedded?.url ?? (process.env.DIRECT_URL || databaseUrl()));
  } catch (error) {
    await close();
    throw error;
  }
  return { url: databaseUrl(), close };
}
