// npm runs this before it packs Homeward, for `npm pack` and for an install from a git address.
import { realpathSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { compileCli } from '../checkout/compile-cli.js';
import { install } from '../checkout/install.js';
import { root } from '../checkout/run.js';
import { buildWeb, generate } from '../checkout/steps.js';
import { copyWeb } from '../checkout/web-builds.js';
import { licenseNotices } from './licenses.js';

// npm also runs it after installing the checkout's own dependencies, which is no reason to build.
const { npm_command: command = '', npm_config_local_prefix: project = root } = process.env;
if (['pack', 'publish'].includes(command) || realpathSync(project) !== realpathSync(root)) {
  await install();
  await generate();
  await buildWeb();
  const folder = path.join(root, 'dist/package');
  rmSync(folder, { recursive: true, force: true });
  await compileCli('dist/package/cli');
  copyWeb(path.join(folder, 'web'));
  writeFileSync(path.join(folder, 'third-party-licenses.txt'), licenseNotices());
}
