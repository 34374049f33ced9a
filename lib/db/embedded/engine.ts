import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { Problem } from '@/lib/domain/problem';

/** The major version of PostgreSQL in PGlite. No other can open its files. */
const POSTGRES_VERSION = 19;

const SETTINGS = [
  'fsync=on',
  // PGlite's `fdatasync` does nothing.
  'wal_sync_method=fsync',
  'max_wal_size=128MB',
  'min_wal_size=32MB',
  // The default 128 MB is all resident from the start, and only repeats the system's file cache.
  'shared_buffers=16MB',
];

/** PGlite's own `-F` turns fsync off. */
const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...SETTINGS.flatMap((setting) => ['-c', setting]),
];

/** The parts of Emscripten's file system that PGlite's types leave out. */
interface NodeFileSystem {
  stream_ops: { fsync?: (stream: { nfd?: number; node: { mode: number } }) => number };
  tryFSOperation: (operation: () => void) => void;
}

/** Emscripten's binding to Node's files has no fsync, so a power cut could lose what was committed. */
class DurableFS extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    emscriptenOpts.preRun?.push((module) => {
      const files = module.NODEFS as unknown as NodeFileSystem;
      files.stream_ops.fsync = ({ nfd, node }) => {
        // Windows can't sync a folder.
        const skip = process.platform === 'win32' && module.FS.isDir(node.mode);
        if (nfd !== undefined && !skip) files.tryFSOperation(() => fsyncSync(nfd));
        return 0;
      };
    });
    return { emscriptenOpts };
  }
}

/**
 * PostgreSQL aborts when it can't write its log, as on a full disk. PGlite swallows that and runs on into a
 * lock that is never released. The first thing that it does after any exception is `stackRestore`, so throwing
 * there is the one way out of its loop.
 */
function throwAfterAbort(engine: PGlite): void {
  Object.assign(engine.Module, {
    onAbort: () => {
      engine.Module.stackRestore = () => {
        throw new Problem(
          'database_stopped',
          'The embedded database stopped. Check that the disk has room.',
          503,
        );
      };
    },
  });
}

/** Lets go of an engine that has thrown. It can't be closed, and the next one recovers from the log. */
export function discardEngine(engine: PGlite): void {
  engine.Module.FS.quit();
}

/** Opens the PostgreSQL files in `folder`, making them if there are none. The caller holds the folder's lock. */
export async function openEngine(folder: string): Promise<PGlite> {
  if (!existsSync(folder)) await createFiles(folder);
  refuseOtherVersion(folder);
  const engine = await PGlite.create({ fs: new DurableFS(folder), startParams: START_PARAMS }).catch(() => {
    throw new Problem(
      'database_stopped',
      `The embedded database in ${folder} didn't start. Check that the disk has room and that this user may ` +
        'write there. If its files are damaged, put back a copy of the data folder.',
      503,
    );
  });
  throwAfterAbort(engine);
  return engine;
}

/** Made beside their place and then renamed, so that a kill leaves a whole database or none. */
async function createFiles(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { mode: 0o700 });
  await (await PGlite.create({ fs: new NodeFS(draft) })).close();
  syncToDisk(draft);
  renameSync(draft, folder);
}

function syncToDisk(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) {
      syncToDisk(file);
    } else {
      const descriptor = openSync(file, 'r+');
      fsyncSync(descriptor);
      closeSync(descriptor);
    }
  }
}

function refuseOtherVersion(folder: string): void {
  const versionFile = path.join(folder, 'PG_VERSION');
  // Given a folder without this file, PGlite would write a new database over whatever is there.
  if (!existsSync(versionFile)) {
    throw new Problem(
      'database_damaged',
      `${folder} is not a whole database: it has no PG_VERSION file. Nothing was changed. ` +
        'Put back a copy of the data folder, or move it away and restore a backup.',
      503,
    );
  }
  const version = Number(readFileSync(versionFile, 'utf8'));
  if (version !== POSTGRES_VERSION) {
    throw new Problem(
      'database_version',
      `${folder} was written by another version of Homeward (PostgreSQL ${version}, where this one has ` +
        `${POSTGRES_VERSION}). Nothing was changed. Open it with the version that wrote it.`,
      503,
    );
  }
}
