import { cpSync, existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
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
 * Builds the web server.
 * @param {{ always?: boolean }} [options]
 * @returns {Promise<void>}
 */
export function buildWeb({ always = false } = {}) {
  const configs = ['next.config.ts', 'postcss.config.js', 'tsconfig.json', 'package-lock.json'];
  const sources = ['app', 'components', 'lib', 'prisma', 'public', 'data/templates', 'proxy.ts', ...configs];
  return whenChanged({ name: 'web', sources, output: '.next/standalone/.next/static', always }, async () => {
    console.error('Building Homeward. This is needed only after its code changes…');
    await runTool('next', ['build'], { env: { NODE_ENV: 'production' } });
    // Next leaves these for a CDN to serve.
    for (const folder of ['public', '.next/static'].filter((name) => existsSync(path.join(root, name)))) {
      cpSync(path.join(root, folder), path.join(root, '.next/standalone', folder), { recursive: true });
    }
  });
}
