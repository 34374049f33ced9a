import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { root } from './run.js';

/**
 * Compiles the CLI and its libraries into a chunk for each command, so that one loads only what it uses.
 * @param {string} folder
 * @returns {Promise<void>}
 */
export async function compileCli(folder) {
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: ['scripts/cli/main.ts'],
    outdir: folder,
    bundle: true,
    splitting: true,
    // PGlite reads files that lie beside its code. The others are optional, and Homeward never asks for them.
    external: ['@electric-sql/pglite', 'pg-native', '@aws-sdk/client-s3'],
    // Libraries in CommonJS ask for Node's modules with `require`.
    banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
    platform: 'node',
    format: 'esm',
    target: 'node20',
    write: false,
  });
  // A running command may load a chunk at any moment, so it must never find half of one.
  mkdirSync(path.join(root, folder), { recursive: true });
  for (const file of outputFiles.toReversed()) {
    writeFileSync(`${file.path}.part`, file.contents);
    renameSync(`${file.path}.part`, file.path);
  }
}
