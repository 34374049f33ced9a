import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '@/lib/domain/problem';
import { packagePath } from '@/lib/package-root';
import { type Address, localUrl } from './address';

export type Mode = 'production' | 'development';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export async function buildIfChanged(): Promise<void> {
  const [code] = await once(fork(packagePath('scripts/checkout/task.js'), ['build-if-changed']), 'exit');
  if (code !== 0) throw new Problem('build_failed', 'The build failed. Its messages are above.');
}

/**
 * Serves until a signal asks it to stop. Next has a process of its own, so that it and the embedded database
 * don't hold each other up.
 */
export async function serve(mode: Mode, address: Address, onReady: () => void): Promise<void> {
  const server = startNext(mode, address);
  const exit = once(server, 'exit');
  let asked = false;
  const stop = (): void => {
    asked = true;
    if (server.connected) server.disconnect();
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);

  while (server.connected && !(await isHealthy(address))) await sleep(50);
  if (server.connected) onReady();

  const [code, signal] = await exit;
  if (!asked)
    throw new Problem('server_stopped', `The web server stopped (${signal ?? `exit code ${code}`}).`);
}

function startNext(mode: Mode, { host, port }: Address): ChildProcess {
  const program =
    mode === 'production'
      ? [packagePath('.next/standalone/server.js')]
      : [packagePath('node_modules/next/dist/bin/next'), 'dev', '--hostname', host, '--port', String(port)];
  return fork(packagePath('scripts/launcher/web-process.js'), program, {
    cwd: packagePath(),
    env: { ...process.env, NODE_ENV: mode, HOSTNAME: host, PORT: String(port), NEXT_TELEMETRY_DISABLED: '1' },
    // In production Next prints only a banner there.
    stdio: ['ignore', mode === 'production' ? 'ignore' : 'inherit', 'inherit', 'ipc'],
  });
}

async function isHealthy(address: Address): Promise<boolean> {
  try {
    return (await fetch(`${localUrl(address)}/api/health`)).ok;
  } catch {
    return false;
  }
}
