import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { packagePath } from '@/lib/package-root';
import type { Database } from './server';

/** Far beyond any command here, even on a busy machine: one that takes longer has hung. */
const HUNG_MS = 10 * 60_000;

export interface Ending {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface Launched {
  ended: Promise<Ending>;
  /** Null if it ends without printing that. */
  prints(pattern: RegExp): Promise<RegExpExecArray | null>;
  signal(signal: NodeJS.Signals): void;
}

const running = new Set<Launched>();

export function launchNode(args: string[], settings: Record<string, string>): Launched {
  const env = { ...process.env, DIRECT_URL: '', HOMEWARD_URL: '', ...settings };
  const child = spawn(process.execPath, args, {
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: HUNG_MS,
    killSignal: 'SIGKILL',
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text: string) => {
      output[stream] += text;
      child.emit('printed');
    });
  }
  const ended = once(child, 'close').then(() => {
    running.delete(launched);
    return { code: child.exitCode, ...output };
  });
  const launched: Launched = {
    ended,
    async prints(pattern) {
      const find = (): RegExpExecArray | null => pattern.exec(output.stdout + output.stderr);
      while (!find() && running.has(launched)) await Promise.race([once(child, 'printed'), ended]);
      return find();
    },
    signal: (signal) => child.kill(signal),
  };
  running.add(launched);
  return launched;
}

/** Runs the command as a user does. */
export function launch(args: string[], database: Database, settings: Record<string, string> = {}): Launched {
  return launchNode([packagePath('scripts', 'homeward.js'), ...args], { ...database.settings, ...settings });
}

/** Gives what it printed. */
export async function succeeds(command: Launched): Promise<string> {
  const { code, stdout, stderr } = await command.ended;
  assert.equal(code, 0, stderr);
  return stdout;
}

/** It must end with a sentence for a person, and not with a stack. */
export async function refuses(command: Launched, message: RegExp): Promise<Ending> {
  const ending = await command.ended;
  const told = ending.stderr.split('\n').filter((line) => !line.startsWith('{"time"'));
  assert.equal(ending.code, 1, ending.stderr);
  assert.match(told.join('\n'), message);
  assert.ok(!told.some((line) => /^\s+at /.test(line)), ending.stderr);
  return ending;
}

/** After a failure, which may leave a server or a paused command behind. */
export async function endLaunched(): Promise<void> {
  for (const launched of running) launched.signal('SIGKILL');
  await Promise.all([...running].map(({ ended }) => ended));
}
