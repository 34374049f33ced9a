import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { type Cluster, freePort } from '@/lib/db/testing/cluster';
import type { Certificate } from './certificate';

export interface Pooler {
  /** With no `sslmode`, as Supabase writes its addresses. */
  url: string;
  stop(): void;
}

/** PgBouncer in transaction mode, which takes only encrypted connections. */
export async function startPooler(folder: string, cluster: Cluster, tls: Certificate): Promise<Pooler> {
  const port = await freePort();
  const file = path.join(folder, 'pgbouncer.ini');
  const lines = [
    '[databases]',
    `postgres = host=127.0.0.1 port=${cluster.port} user=homeward`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    'default_pool_size = 5',
    // Nothing that a session sets outlives its transaction, so code that counts on that fails every time.
    'server_reset_query_always = 1',
    'client_tls_sslmode = require',
    `client_tls_key_file = ${tls.keyFile}`,
    `client_tls_cert_file = ${tls.certFile}`,
    'log_connections = 0',
    'log_disconnections = 0',
  ];
  writeFileSync(file, lines.join('\n'));
  const pooler = spawn('pgbouncer', [...(process.getuid?.() === 0 ? ['-u', 'postgres'] : []), file], {
    env: { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let printed = '';
  await new Promise<void>((resolve, reject) => {
    pooler.stderr.on('data', (text) => (printed += text).includes('process up') && resolve());
    once(pooler, 'close').then(() => reject(new Error(`PgBouncer stopped: ${printed}`)), reject);
  });
  return { url: `postgresql://homeward@localhost:${port}/postgres`, stop: () => void pooler.kill() };
}
