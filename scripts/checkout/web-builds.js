// A server runs a copy of Next's output, so that a new build doesn't replace the files under it.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { root } from './run.js';

const BUILDS = path.join(root, 'dist', 'web');
const USER = 'used-by-';

/**
 * Copies all that the built server needs, and nothing of the machine that built it.
 * @param {string} folder
 * @returns {void}
 */
export function copyWeb(folder) {
  // Next copies .env files too, and links to modules, which `npm pack` would drop.
  const options = {
    recursive: true,
    dereference: true,
    filter: (/** @type {string} */ file) => !/^\.env|\.js\.map$/.test(path.basename(file)),
  };
  cpSync(path.join(root, '.next/standalone'), folder, options);
  // Next leaves these for a CDN to serve.
  for (const name of ['public', '.next/static']) {
    if (existsSync(path.join(root, name))) cpSync(path.join(root, name), path.join(folder, name), options);
  }
}

/** @returns {string} */
function latestBuild() {
  return path.join(BUILDS, readFileSync(path.join(root, '.next/BUILD_ID'), 'utf8').trim());
}

/**
 * Copies the build that Next has just made, and deletes those that no server runs.
 * @returns {void}
 */
export function keepBuild() {
  for (const name of existsSync(BUILDS) ? readdirSync(BUILDS) : []) {
    const folder = path.join(BUILDS, name);
    const users = readdirSync(folder).filter((file) => file.startsWith(USER));
    if (!users.some((file) => isRunning(Number(file.slice(USER.length)))))
      rmSync(folder, { recursive: true });
  }
  copyWeb(latestBuild());
}

/**
 * The folder of the latest build, which now stays for as long as that process lives.
 * @param {number} pid
 * @returns {string}
 */
export function holdBuild(pid) {
  const folder = latestBuild();
  // Someone has run `next build` by hand.
  if (!existsSync(folder)) keepBuild();
  writeFileSync(path.join(folder, USER + pid), '');
  return folder;
}

/**
 * @param {number} pid
 * @returns {boolean}
 */
function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code !== 'ESRCH';
  }
}
