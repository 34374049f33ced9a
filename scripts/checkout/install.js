import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { root, run } from './run.js';

/**
 * Installs the dependencies, unless they are already those of the lock file.
 * @returns {Promise<void>}
 */
export async function install() {
  const wanted = lockedPackages('package-lock.json');
  const installed = lockedPackages('node_modules/.package-lock.json');
  const complete = Object.entries(wanted).every(
    ([name, { version, optional, devOptional }]) =>
      name === '' || installed[name]?.version === version || (!installed[name] && (optional || devOptional)),
  );
  if (complete) return;

  console.error('Installing dependencies…');
  const args = ['install', '--no-save', '--include=dev', '--loglevel=error', '--no-audit', '--no-fund'];
  // On Windows npm is a batch file, which needs a shell.
  await run('npm', args, { shell: process.platform === 'win32' });
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version: string, optional?: boolean, devOptional?: boolean }>}
 */
export function lockedPackages(lockFile) {
  const file = path.join(root, lockFile);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}
