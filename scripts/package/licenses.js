import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { lockedPackages } from '../checkout/install.js';
import { root } from '../checkout/run.js';

/**
 * The package holds its libraries compiled, so it must carry their licenses. Those of the tools come along.
 * @returns {string}
 */
export function licenseNotices() {
  /** @type {Map<string, Set<string>>} */
  const usersOf = new Map();
  for (const place of Object.keys(lockedPackages('package-lock.json'))) {
    const folder = path.join(root, place);
    if (!place || !existsSync(folder)) continue;
    for (const file of readdirSync(folder, { withFileTypes: true })) {
      if (!file.isFile() || !/^(licen[cs]e|notice)/i.test(file.name)) continue;
      const text = readFileSync(path.join(folder, file.name), 'utf8').trim();
      usersOf.set(text, (usersOf.get(text) ?? new Set()).add(place.replace(/.*node_modules\//, '')));
    }
  }
  return [...usersOf].map(([text, users]) => `==== ${[...users].join(', ')}\n\n${text}\n`).join('\n');
}
