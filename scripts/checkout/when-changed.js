import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { root } from './run.js';

/**
 * Runs `make` unless `output` was made from the same `sources`. Of two processes, one makes and one waits.
 * @param {{ name: string, sources: string[], output: string, always?: boolean, base?: string }} step
 * @param {() => Promise<void>} make
 * @returns {Promise<void>}
 */
export async function whenChanged({ name, sources, output, always = false, base = root }, make) {
  const stamp = path.join(base, 'dist', 'stamps', name);
  const wanted = fingerprint(base, sources);
  const isFresh = () =>
    !always &&
    existsSync(path.join(base, output)) &&
    existsSync(stamp) &&
    readFileSync(stamp, 'utf8') === wanted;
  if (isFresh()) return;

  mkdirSync(path.dirname(stamp), { recursive: true });
  const { lock } = await import('proper-lockfile');
  const release = await lock(stamp, {
    realpath: false,
    retries: { forever: true, minTimeout: 100, maxTimeout: 500 },
  });
  try {
    if (isFresh()) return;
    rmSync(stamp, { force: true });
    await make();
    writeFileSync(stamp, wanted);
  } finally {
    await release();
  }
}

/**
 * By content, since a pull or a copy changes files' times. Tests and generated code are no sources.
 * @param {string} base
 * @param {string[]} sources
 * @returns {string}
 */
function fingerprint(base, sources) {
  const hash = createHash('sha256');
  /** @param {string} source */
  const add = (source) => {
    const file = path.join(base, source);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats || /\.test\.\w+$|^lib\/db\/generated$/.test(source)) return;
    if (stats.isFile()) hash.update(`${source}\0${stats.size}\0`).update(readFileSync(file));
    else for (const name of readdirSync(file).sort()) add(`${source}/${name}`);
  };
  sources.forEach(add);
  return hash.digest('hex');
}
