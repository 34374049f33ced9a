// PGlite has no lock, and two processes on one folder lose rows. Node has no portable file lock, and one that
// expires would be lost during a long statement. So each process writes a claim, then looks for others' claims,
// and withdraws if it finds a live one. A claim is live while its process listens on the port that it names:
// the system answers for a busy process, and stops answering at once for a dead one.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { hostname } from 'node:os';
import path from 'node:path';
import { errorCode } from '@/lib/log/log';

export interface Claim {
  /** A server shares the database with commands. A command keeps it, and others wait. */
  role: 'server' | 'command';
  pid: number;
  host: string;
  port: number;
  /** Set once the database is open. */
  url?: string;
}

export interface FolderLock {
  announce(url: string): Promise<void>;
  release(): Promise<void>;
}

/** Another computer's process, or another container's, can only be known by its touching the claim. */
const TOUCH_MS = 5_000;
const REMOTE_CLAIM_MS = 120_000;

/** Takes the folder, or says who has it. The caller is already listening on `port`. */
export async function lockFolder(
  dataFolder: string,
  role: Claim['role'],
  port: number,
): Promise<{ lock: FolderLock } | { holder: Claim; remote: boolean }> {
  // Only its owner can read this folder, and so the password in a claim.
  const folder = path.join(dataFolder, 'lock');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const own = path.join(folder, `${randomUUID()}.json`);
  const claim: Claim = { role, pid: process.pid, host: hostname(), port };
  await writeClaim(own, claim);

  for (const name of await readdir(folder)) {
    const file = path.join(folder, name);
    if (file === own || !name.endsWith('.json')) continue;
    const other = await liveClaim(file, port);
    if (other) {
      await rm(own);
      return other;
    }
    await rm(file, { force: true });
  }

  const touching = setInterval(() => utimes(own, new Date(), new Date()).catch(() => {}), TOUCH_MS).unref();
  const release = (): Promise<void> => {
    clearInterval(touching);
    return rm(own, { force: true });
  };
  return { lock: { announce: (url) => writeClaim(own, { ...claim, url }), release } };
}

async function writeClaim(file: string, claim: Claim): Promise<void> {
  await writeFile(`${file}.part`, JSON.stringify(claim), { mode: 0o600 });
  await rename(`${file}.part`, file);
}

async function liveClaim(file: string, ownPort: number): Promise<{ holder: Claim; remote: boolean } | null> {
  try {
    const holder = JSON.parse(await readFile(file, 'utf8')) as Claim;
    if (holder.port !== ownPort && isRunning(holder.pid) && (await isListening(holder.port))) {
      return { holder, remote: false };
    }
    const touched = Date.now() - (await stat(file)).mtimeMs < REMOTE_CLAIM_MS;
    return holder.host !== hostname() && touched ? { holder, remote: true } : null;
  } catch (error) {
    // Withdrawn meanwhile, or emptied by a power cut.
    if (errorCode(error) === 'ENOENT' || error instanceof SyntaxError) return null;
    throw error;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(5_000) });
    return true;
  } catch (error) {
    // Only a refusal proves that it has gone.
    return errorCode(error) !== 'ECONNREFUSED';
  } finally {
    socket.destroy();
  }
}
