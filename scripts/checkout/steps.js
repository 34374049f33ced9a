import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { install } from './install.js';
import { root, runTool } from './run.js';
import { whenChanged } from './when-changed.js';

/**
 * Generates Prisma's client.
 * @returns {Promise<void>}
 */
export function generate() {
  const sources = ['prisma', 'package-lock.json'];
  return whenChanged({ name: 'prisma', sources, output: 'lib/db/generated/client.ts' }, () =>
    // Prisma would download an engine that generating doesn't use, unless told that some program is one.
    runTool('prisma', ['generate', '--no-hints'], {
      env: { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath },
      stdio: ['ignore', 'ignore', 2],
    }),
  );
}

/**
 * Compiles the CLI into a chunk for each command, so that one loads only what it uses.
 * @returns {Promise<void>}
 */
export function bundleCli() {
  const sources = ['lib', 'scripts', 'prisma', 'package.json', 'package-lock.json'];
  return whenChanged({ name: 'cli', sources, output: 'dist/cli/main.js' }, async () => {
    const { build } = await import('esbuild');
    const { outputFiles } = await build({
      absWorkingDir: root,
      entryPoints: ['scripts/cli/main.ts'],
      outdir: 'dist/cli',
      bundle: true,
      splitting: true,
      packages: 'external',
      platform: 'node',
      format: 'esm',
      target: 'node20',
      write: false,
    });
    // A running command may load a chunk at any moment, so it must never find half of one.
    mkdirSync(path.join(root, 'dist/cli'), { recursive: true });
    for (const file of outputFiles.toReversed()) {
      writeFileSync(`${file.path}.part`, file.contents);
      renameSync(`${file.path}.part`, file.path);
    }
  });
}

/**
 * Brings a checkout to where it can run a command.
 * @returns {Promise<void>}
 */
export async function prepareCommand() {
  await install();
  await generate();
  await bundleCli();
}
