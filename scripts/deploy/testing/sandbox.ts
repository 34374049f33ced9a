// Runs a program with less than the machine has, through bubblewrap. Linux only.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';

export interface Sandbox {
  /** Options of `bwrap`, applied to a file system that is read-only throughout. */
  allow?: string[];
  cwd: string;
  /** With `PATH`, all that the program is given. */
  env?: Record<string, string>;
}

export interface Sandboxed {
  pid: number;
  printed: { stdout: string; stderr: string };
  /** Resolves to the exit code. */
  ended: Promise<number | null>;
  /** Waits until standard output matches, and rejects if the program ends first. */
  prints(pattern: RegExp): Promise<RegExpExecArray>;
  stop(): Promise<number | null>;
}

export async function startSandboxed(
  command: string[],
  { allow = [], cwd, env }: Sandbox,
): Promise<Sandboxed> {
  const walls = ['--ro-bind', '/', '/', '--dev', '/dev', ...allow, '--chdir', cwd, '--die-with-parent'];
  const child = spawn('bwrap', [...walls, '--info-fd', '3', ...command], {
    env: { PATH: process.env.PATH, NODE_ENV: 'production', ...env },
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  await once(child, 'spawn').catch(() => {
    throw new Error('This check needs Linux with bubblewrap: apt-get install bubblewrap.');
  });
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name]?.setEncoding('utf8').on('data', (text: string) => (printed[name] += text));
  }
  const ended = once(child, 'close').then(() => child.exitCode);
  const running = (): boolean => child.exitCode === null && child.signalCode === null;
  const info = await json(child.stdio[3] as Readable).catch(async () => {
    await ended;
    throw new Error(`bubblewrap could not start: ${printed.stderr}`);
  });
  const pid = z.object({ 'child-pid': z.number() }).parse(info)['child-pid'];

  return {
    pid,
    printed,
    ended,
    async prints(pattern) {
      while (running() && !pattern.test(printed.stdout)) await sleep(50);
      const match = pattern.exec(printed.stdout);
      if (!match)
        throw new Error(`It ended without printing ${pattern}:\n${printed.stdout}${printed.stderr}`);
      return match;
    },
    stop() {
      if (running()) process.kill(pid, 'SIGTERM');
      return ended;
    },
  };
}

/** Resolves to what it printed, and rejects with that on a non-zero exit. */
export async function runSandboxed(command: string[], sandbox: Sandbox): Promise<Sandboxed['printed']> {
  const { ended, printed } = await startSandboxed(command, sandbox);
  const code = await ended;
  if (code !== 0) throw new Error(`Exit code ${code}:\n${printed.stdout}${printed.stderr}`);
  return printed;
}
