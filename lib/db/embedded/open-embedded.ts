import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '@/lib/domain/problem';
import { errorCode } from '@/lib/log/log';
import { type Claim, type FolderLock, lockFolder } from './folder-lock';
import { SharedEngine } from './shared-engine';
import { listen } from './socket-server';

const UNUSABLE_FOLDER = ['EACCES', 'EPERM', 'EROFS', 'ENOTDIR', 'EEXIST', 'ENOSPC'];

export interface OpenDatabase {
  url: string;
  close(): Promise<void>;
}

export interface EmbeddedOptions {
  role: Claim['role'];
  /** Called once, when another command has the database and this process must wait for it. */
  onWait?: (pid: number) => void;
}

/** Runs the database of `dataFolder` in this process, or reaches it through the server that runs it. */
export async function openEmbedded(dataFolder: string, options: EmbeddedOptions): Promise<OpenDatabase> {
  const engine = new SharedEngine(path.join(dataFolder, 'database'));
  const server = await listen(engine);
  let lock: FolderLock | undefined;
  const close = async (): Promise<void> => {
    try {
      await server.dismissClients();
      await engine.close();
      await lock?.release();
    } finally {
      server.close();
    }
  };

  try {
    const found = await waitForFolder(dataFolder, server.port, options);
    if ('url' in found) return { url: found.url, close };
    lock = found;
    (await engine.takeTurn()).end();
    await lock.announce(server.url);
    return { url: server.url, close };
  } catch (error) {
    await close();
    if (!UNUSABLE_FOLDER.includes(errorCode(error) ?? '')) throw error;
    throw new Problem(
      'data_folder_unusable',
      `Homeward can't keep its data in ${dataFolder} (${errorCode(error)}). ` +
        'Set HOMEWARD_DATA_DIR to a folder that this user may write to, on a disk with room.',
      503,
    );
  }
}

async function waitForFolder(
  dataFolder: string,
  port: number,
  { role, onWait }: EmbeddedOptions,
): Promise<FolderLock | { url: string }> {
  for (let told = false; ;) {
    const found = await lockFolder(dataFolder, role, port);
    if ('lock' in found) return found.lock;

    const { holder, remote } = found;
    if (remote || (holder.url && holder.role === 'server' && role === 'server')) {
      throw new Problem(
        'data_folder_taken',
        `Another Homeward (process ${holder.pid}${remote ? ` on ${holder.host}` : ''}) is using ${dataFolder}. ` +
          'Use that one, stop it first, or set HOMEWARD_DATA_DIR to another folder.',
        409,
      );
    }
    if (holder.url && holder.role === 'server') return { url: holder.url };
    if (holder.url && !told) {
      onWait?.(holder.pid);
      told = true;
    }
    // At random, so that two that withdrew together don't meet again.
    await sleep(50 + Math.random() * 150);
  }
}
