import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '@/lib/domain/problem';
import { log, type LogFields } from '@/lib/log/log';
import { packagePath } from '@/lib/package-root';
import { type Address, localUrl } from './address';
import { type Mode, prepareWeb } from './web-build';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Serves until a signal asks it to stop. Next has a process of its own, so that it and the embedded database
 * don't hold each other up.
 */
export async function serve(mode: Mode, address: Address, onReady: () => void): Promise<void> {
  const server = startNext(mode, await prepareWeb(mode), address);
  const exit = once(server, 'exit');
  let asked = false;
  const stop = (signal: NodeJS.Signals): void => {
    logForService('server.stopping', { signal });
    asked = true;
    if (server.connected) server.disconnect();
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);

  while (server.connected && !(await isHealthy(address))) await sleep(50);
  if (server.connected) {
    logForService('server.ready', { ...address });
    onReady();
  }

  const [code, signal] = await exit;
  if (!asked)
    throw new Problem('server_stopped', `The web server stopped (${signal ?? `exit code ${code}`}).`);
}

/** At a terminal, a person reads the printed lines instead. */
function logForService(event: string, fields: LogFields): void {
  if (!process.stderr.isTTY) log('info', event, fields);
}

function startNext(mode: Mode, folder: string, { host, port }: Address): ChildProcess {
  const program =
    mode === 'production'
      ? [path.join(folder, 'server.js')]
      : [packagePath('node_modules/next/dist/bin/next'), 'dev', '--hostname', host, '--port', String(port)];
  return fork(packagePath('scripts/launcher/web-process.js'), program, {
    cwd: folder,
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
