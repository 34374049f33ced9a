// Runs the CLI as a user does, for tests and benchmarks.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { packagePath } from '@/lib/package-root';

const PROGRAM = packagePath('scripts', 'homeward.js');

type Settings = Record<string, string>;

export interface RunningServer {
  url: string;
  /** Resolves to the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Rejects on a non-zero exit, with `code` and `stderr` on the error. */
export function runHomeward(args: string[], settings: Settings): Promise<{ stdout: string; stderr: string }> {
  return promisify(execFile)(process.execPath, [PROGRAM, ...args], { env: { ...process.env, ...settings } });
}

/** Runs `homeward start` on a free port, and resolves once it prints its address. */
export async function startHomeward(settings: Settings): Promise<RunningServer> {
  const server = spawn(process.execPath, [PROGRAM, 'start', '--port', '0'], {
    env: { ...process.env, HOMEWARD_URL: '', ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exit = once(server, 'exit');
  const stop = async (signal?: NodeJS.Signals): Promise<number | null> => {
    server.kill(signal);
    await exit;
    return server.exitCode;
  };
  for await (const line of createInterface(server.stdout)) {
    const url = /running at (\S+)/.exec(line)?.[1];
    if (url) return { url, stop };
  }
  throw new Error('The server stopped before it printed its address.');
}
