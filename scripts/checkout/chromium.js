import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/**
 * The browser that `CHROMIUM_PATH` names, else one on PATH, else Playwright's own if it has been downloaded.
 * @returns {string | undefined}
 */
export function findChromium() {
  const { CHROMIUM_PATH, PATH = '' } = process.env;
  if (CHROMIUM_PATH) {
    if (!existsSync(CHROMIUM_PATH))
      throw new Error(`CHROMIUM_PATH names ${CHROMIUM_PATH}, which isn't there.`);
    return CHROMIUM_PATH;
  }
  const onPath = PATH.split(path.delimiter).flatMap((folder) =>
    NAMES.map((name) => path.resolve(folder, name)),
  );
  return [...onPath, chromium.executablePath()].find((file) => existsSync(file));
}
