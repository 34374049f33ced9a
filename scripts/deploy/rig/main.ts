// Runs the journeys under the conditions of Vercel. See docs/vercel.md.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { SERVER_SETTINGS } from '@/e2e/support/server';
import { createCluster } from '@/lib/db/testing/cluster';
import { toolPath } from '../../checkout/run.js';
import { holdBuild } from '../../checkout/web-builds.js';
import { runHomeward } from '../../cli/run-homeward';
import { makeCertificate } from './certificate';
import { startGateway } from './gateway';
import { type Instance, startInstance } from './instance';
import { startPooler } from './pooler';

const FUNCTION_MEGABYTES = 2048;

const undo: (() => unknown)[] = [];

function kept<T>(part: T, end: (part: T) => unknown): T {
  undo.unshift(() => end(part));
  return part;
}

/** Prints an instance's memory and log, and says whether both are as they should be. */
function isSound(instance: Instance): boolean {
  const peak = instance.peakMegabytes();
  const { stderr } = instance.printed;
  console.log(
    `The instance on port ${instance.port} took at most ${peak} MB. Its log:\n${stderr || '(empty)'}`,
  );
  const strayLines = stderr
    .split('\n')
    .filter((line) => line && (!line.startsWith('{"time"') || line.includes('EROFS')));
  return peak < FUNCTION_MEGABYTES && strayLines.length === 0;
}

async function runJourneys(args: string[]): Promise<boolean> {
  const folder = kept(mkdtempSync(path.join(tmpdir(), 'homeward-hosted-')), (made) =>
    rmSync(made, { recursive: true }),
  );
  chmodSync(folder, 0o755);
  const tls = makeCertificate(folder);
  const cluster = kept(await createCluster(), (made) => made.remove());
  const pooler = kept(await startPooler(folder, cluster, tls), (made) => made.stop());

  const database = { DATABASE_URL: pooler.url, DATABASE_CA_CERT: readFileSync(tls.certFile, 'utf8') };
  const settings = { ...SERVER_SETTINGS, ...database, VERCEL: '1', VERCEL_ENV: 'production' };
  // Two deployments at once, and through the pooler.
  for (const { stdout } of await Promise.all([1, 2].map(() => runHomeward(['deploy'], settings)))) {
    console.log(stdout.trimEnd());
  }

  const build = holdBuild(process.pid);
  const start = async (): Promise<Instance> =>
    kept(await startInstance(build, settings), (made) => made.stop());
  const instances = [await start(), await start()];
  const ports = instances.map(({ port }) => port);
  kept(await startGateway(Number(settings.PORT), ports, tls), (made) => made.close().closeAllConnections());

  const hosted = { ...database, DATABASE_URL: `${pooler.url}?sslmode=require` };
  const playwright = spawn(process.execPath, [toolPath('@playwright/test'), 'test', ...args], {
    env: { ...process.env, E2E_HOSTED_DATABASE: JSON.stringify(hosted), NODE_EXTRA_CA_CERTS: tls.certFile },
    stdio: 'inherit',
  });
  // Ctrl+C reaches Playwright too, and this process must outlive it to tidy up.
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => playwright.kill('SIGINT'));
  const [code] = await once(playwright, 'exit');
  return instances.map(isSound).every(Boolean) && code === 0;
}

try {
  process.exitCode = (await runJourneys(process.argv.slice(2))) ? 0 : 1;
} finally {
  for (const end of undo) await end();
}
