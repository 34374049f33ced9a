// What the scripts of package.json do. Each works on a fresh clone.
import { install } from './install.js';
import { run, runTool, toolPath } from './run.js';
import { buildSqlEngine } from './sql-engine.js';
import { buildWeb, bundleCli, compileWeb, generate } from './steps.js';
import { holdBuild } from './web-builds.js';

/** @type {(dependency: string, ...args: string[]) => Promise<void>} */
const tool = (dependency, ...args) => runTool(dependency, args, { stdio: 'inherit' });

/** @returns {Promise<void>} */
async function beforeJourneys() {
  (await import('./install-chromium.js')).installChromium();
  await bundleCli();
  await buildWeb();
}

/** @type {Record<string, (...args: string[]) => Promise<void>>} */
const TASKS = {
  // Every task begins with it.
  async generate() {},
  async build() {
    if (!process.env.VERCEL) return buildWeb({ always: true });
    await compileWeb();
    // Last, so that a build that fails migrates nothing.
    await run(process.execPath, ['scripts/homeward.js', 'deploy']);
  },
  // The launcher runs these two.
  'before-development': buildSqlEngine,
  async 'before-production'() {
    await buildWeb();
    process.send?.(holdBuild(process.ppid));
  },
  async test() {
    await TASKS['test:unit']();
    await TASKS['test:e2e']();
  },
  async 'test:unit'(...args) {
    await bundleCli();
    await tool('vitest', 'run', '--project=unit', '--project=db', ...args);
  },
  async 'test:postgres'(project = 'db') {
    await bundleCli();
    await tool('tsx', 'scripts/schema/on-postgres.ts', toolPath('vitest'), 'run', `--project=${project}`);
  },
  'test:real': (...args) => tool('vitest', 'run', '--project=real', ...args),
  async 'test:e2e'(...args) {
    await beforeJourneys();
    await tool('@playwright/test', 'test', ...args);
  },
  async 'test:hosted'(...args) {
    await beforeJourneys();
    await tool('tsx', 'scripts/deploy/rig/main.ts', ...args);
  },
  'test:package': () => tool('vitest', 'run', '--project=build', 'scripts/package'),
  'test:vercel': () => tool('vitest', 'run', '--project=build', 'scripts/deploy'),
  async lint() {
    await tool('next', 'typegen');
    await tool('typescript', '--noEmit');
    await tool('eslint', '.');
    await tool('prettier', '--check', '.');
  },
  async faults(...args) {
    await bundleCli();
    await buildWeb();
    await tool('tsx', 'scripts/faults/main.ts', ...args);
  },
  async bench(...args) {
    await bundleCli();
    await tool('tsx', 'scripts/bench/main.ts', ...args);
  },
};

const [task, ...args] = process.argv.slice(2);
await install();
await generate();
await TASKS[task](...args);
