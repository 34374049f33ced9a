import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { findChromium } from './chromium.js';
import { root, toolPath } from './run.js';

/**
 * Installs a browser if there is none, and fails if it can't: the browser tests are never skipped.
 * @returns {void}
 */
export function installChromium() {
  const download = [[process.execPath, toolPath('@playwright/test'), 'install', '--no-shell', 'chromium']];
  // A bare Debian container, where only the system's package brings the libraries that a browser needs.
  const system = [
    ['apt-get', 'update'],
    ['apt-get', 'install', '-y', 'chromium'],
  ];
  for (const [command, ...args] of process.getuid?.() === 0 ? [...system, ...download] : download) {
    if (findChromium()) return;
    console.error(`The browser tests need Chromium. Running: ${path.basename(command)} ${args.join(' ')}`);
    spawnSync(command, args, { cwd: root, stdio: 'inherit' });
  }
  if (!findChromium()) {
    console.error(
      "Chromium couldn't be installed. Install Chromium or Chrome, and put its path in CHROMIUM_PATH.",
    );
    process.exit(1);
  }
}
