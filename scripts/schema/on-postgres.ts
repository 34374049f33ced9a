// Runs a Node program with TEST_DATABASE_URL naming a PostgreSQL server that lasts as long as it does.
import { spawnSync } from 'node:child_process';
import { createCluster } from '@/lib/db/testing/cluster';

const cluster = await createCluster();
// Ctrl+C reaches the program too, and this process must outlive it to remove the server.
process.on('SIGINT', () => {});
const env = { ...process.env, TEST_DATABASE_URL: cluster.url };
process.exitCode = spawnSync(process.execPath, process.argv.slice(2), { env, stdio: 'inherit' }).status ?? 1;
await cluster.remove();
