// This folder is plain JavaScript: it runs on a fresh clone, before there is a compiler.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Runs a program in the checkout, and ends this process if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export async function run(command, args, options = {}) {
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1', CHECKPOINT_DISABLE: '1', ...options.env };
  // Its output goes to standard error by default: a command's answer may be on its way into a pipe.
  const child = spawn(command, args, { cwd: root, stdio: ['inherit', 2, 2], ...options, env });
  const [code] = await once(child, 'exit');
  if (code !== 0) process.exit(code ?? 1);
}

/**
 * Runs a dependency's program through Node itself, as `node_modules/.bin` needs a shell on Windows.
 * @param {string} dependency
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export function runTool(dependency, args, options) {
  return run(process.execPath, [toolPath(dependency), ...args], options);
}

/**
 * @param {string} dependency
 * @returns {string}
 */
export function toolPath(dependency) {
  const folder = path.join(root, 'node_modules', dependency);
  const { bin } = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
  return path.join(folder, typeof bin === 'string' ? bin : Object.values(bin)[0]);
}
