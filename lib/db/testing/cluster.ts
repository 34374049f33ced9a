import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';

/** Debian keeps the server's programs off `PATH`. */
const DEBIAN_VERSIONS = '/usr/lib/postgresql';

/** A PostgreSQL server of one's own, on loopback. */
export interface Cluster {
  /** Of a superuser, who needs no password. */
  url: string;
  port: number;
  /** Holds its files and its Unix socket. */
  folder: string;
  /** Does nothing if it is running. */
  start(): Promise<void>;
  /** `immediate` is a crash: the next start recovers from the log. */
  stop(mode: 'fast' | 'immediate'): Promise<void>;
  remove(): Promise<void>;
}

/** PostgreSQL refuses to run as root. */
export async function asPostgres(program: string, args: string[]): Promise<string> {
  const [file, ...rest] = [...(process.getuid?.() === 0 ? ['runuser', '-u', 'postgres', '--'] : []), program];
  return (await promisify(execFile)(file, [...rest, ...args], { cwd: tmpdir() })).stdout.trim();
}

function serverProgram(name: string): string {
  if (!existsSync(DEBIAN_VERSIONS)) return name;
  return path.join(
    DEBIAN_VERSIONS,
    String(Math.max(...readdirSync(DEBIAN_VERSIONS).map(Number))),
    'bin',
    name,
  );
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Makes and starts a server in a new folder under `parent`, which any user must be able to write to. */
export async function createCluster(parent: string = tmpdir(), { durable = false } = {}): Promise<Cluster> {
  const folder = await asPostgres('mktemp', ['-d', path.join(parent, 'homeward-postgres-XXXXXX')]);
  const port = await freePort();
  const control = (...args: string[]): Promise<string> =>
    asPostgres(serverProgram('pg_ctl'), ['-D', folder, '-w', ...args]);
  const isRunning = (): Promise<boolean> => control('status').then(Boolean, () => false);
  // It never outlives the machine, so only a benchmark needs it to fsync.
  const settings = `-h 127.0.0.1 -p ${port} -k ${folder} -c fsync=${durable}`;

  const cluster: Cluster = {
    url: `postgresql://homeward@127.0.0.1:${port}/postgres`,
    port,
    folder,
    async start() {
      if (!(await isRunning())) await control('-l', path.join(folder, 'log'), '-o', settings, 'start');
    },
    async stop(mode) {
      if (await isRunning()) await control('-m', mode, 'stop');
    },
    async remove() {
      await cluster.stop('immediate');
      await rm(folder, { recursive: true });
    },
  };
  const setup = '-U homeward -A trust -E UTF8 --no-locale --no-sync'.split(' ');
  await asPostgres(serverProgram('initdb'), ['-D', folder, ...setup]);
  await cluster.start();
  return cluster;
}
