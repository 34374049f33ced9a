import { compileCli } from './compile-cli.js';
import { runTool } from './run.js';
import { buildSqlEngine } from './sql-engine.js';
import { keepBuild } from './web-builds.js';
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

/** @returns {Promise<void>} */
export function bundleCli() {
  const sources = ['lib', 'scripts', 'prisma', 'package.json', 'package-lock.json'];
  return whenChanged({ name: 'cli', sources, output: 'dist/cli/main.js' }, () => compileCli('dist/cli'));
}

/**
 * @param {{ quiet?: boolean }} [options] Quiet leaves out Next's progress and its table of routes, but no error.
 * @returns {Promise<void>}
 */
export async function compileWeb({ quiet = false } = {}) {
  await buildSqlEngine();
  await runTool('next', ['build'], {
    env: { NODE_ENV: 'production' },
    stdio: ['inherit', quiet ? 'ignore' : 2, 2],
  });
}

/**
 * Builds the web server.
 * @param {{ always?: boolean }} [options]
 * @returns {Promise<void>}
 */
export function buildWeb({ always = false } = {}) {
  const configs = ['next.config.ts', 'postcss.config.js', 'tsconfig.json', 'package-lock.json'];
  const code = ['app', 'components', 'lib', 'prisma', 'proxy.ts', 'instrumentation.ts'];
  const sources = [...code, 'scripts/checkout', 'data/templates', ...configs];
  return whenChanged({ name: 'web', sources, output: '.next/standalone/server.js', always }, async () => {
    console.error(
      'Building Homeward, which takes about a minute. This is needed only after its code changes…',
    );
    await compileWeb({ quiet: !always });
    keepBuild();
  });
}
