import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from './run.js';
import { whenChanged } from './when-changed.js';

const DUCKDB = path.join(root, 'node_modules/@duckdb/duckdb-wasm/dist');
const FOLDER = path.join(root, 'public/sql-engine');
const INDEX = 'public/sql-engine.json';

/**
 * Writes a file under a name that holds its hash, so that browsers can keep it for good.
 * @param {string} pattern
 * @param {Uint8Array} bytes
 * @param {(bytes: Uint8Array) => Uint8Array} [pack]
 * @returns {string} Its name.
 */
function publish(pattern, bytes, pack = (same) => same) {
  const name = pattern.replace('HASH', createHash('sha256').update(bytes).digest('hex').slice(0, 16));
  const file = path.join(FOLDER, name);
  if (!existsSync(file)) {
    writeFileSync(`${file}.part`, pack(bytes));
    renameSync(`${file}.part`, file);
  }
  return name;
}

/**
 * Puts the engine of SQL cells in `public`. The worker is bundled here and not by Next, since it needs an
 * address of its own to have a content security policy of its own.
 * @returns {Promise<void>}
 */
export function buildSqlEngine() {
  const sources = ['lib/sql', 'scripts/checkout/sql-engine.js', 'package-lock.json'];
  return whenChanged({ name: 'sql-engine', sources, output: INDEX }, async () => {
    const { build } = await import('esbuild');
    const { outputFiles } = await build({
      absWorkingDir: root,
      entryPoints: ['lib/sql/worker.ts'],
      // The package exports only Node's build under this name.
      alias: { '@duckdb/duckdb-wasm/blocking': path.join(DUCKDB, 'duckdb-browser-blocking.mjs') },
      bundle: true,
      minify: true,
      format: 'iife',
      target: 'es2022',
      logLevel: 'error',
      write: false,
    });
    mkdirSync(FOLDER, { recursive: true });
    const names = {
      worker: publish('worker-HASH.js', outputFiles[0].contents),
      // Zipped once here, where a server would zip its 34 MB for each reader, or not at all.
      wasm: publish('duckdb-HASH.wasm.gz', readFileSync(path.join(DUCKDB, 'duckdb-eh.wasm')), gzipSync),
    };
    writeFileSync(path.join(root, INDEX), JSON.stringify(names));
    for (const name of readdirSync(FOLDER)) {
      if (!Object.values(names).includes(name)) rmSync(path.join(FOLDER, name));
    }
  });
}
