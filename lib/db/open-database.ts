import path from 'node:path';
import { rebuildOutdated } from './checks/rebuild';
import { disconnect } from './client';
import { databaseUrl, directUrl } from './database-url';
import { type EmbeddedOptions, type OpenDatabase, openEmbedded } from './embedded/open-embedded';
import { migrate } from './migrate';

function dataFolder(): string {
  return path.resolve(process.env.HOMEWARD_DATA_DIR || '.homeward');
}

/** Reaches or starts the database that the settings name, migrates it, and points `db()` at it. */
export async function openDatabase(options: EmbeddedOptions): Promise<OpenDatabase> {
  // A database on Vercel's disk would be lost.
  const embedded =
    process.env.DATABASE_URL || process.env.VERCEL ? undefined : await openEmbedded(dataFolder(), options);
  if (embedded) Object.assign(process.env, { DATABASE_URL: embedded.url, DIRECT_URL: '' });
  const close = async (): Promise<void> => {
    await disconnect();
    if (embedded) delete process.env.DATABASE_URL;
    await embedded?.close();
  };

  try {
    await migrate(directUrl());
    await rebuildOutdated();
  } catch (error) {
    await close();
    throw error;
  }
  return { url: databaseUrl(), close };
}
