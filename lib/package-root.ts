import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/**
 * The path of a file that ships with Homeward, in a checkout or an installed package.
 * For commands and tests only: a hosted web server has no such folder.
 */
export function packagePath(...parts: string[]): string {
  let folder = path.dirname(fileURLToPath(import.meta.url));
  while (!existsSync(path.join(folder, 'package.json')) && folder !== path.dirname(folder)) {
    folder = path.dirname(folder);
  }
  return path.join(folder, ...parts);
}

/** As against an installed package, which comes built and has no sources. */
export function isCheckout(): boolean {
  return existsSync(packagePath('scripts', 'checkout'));
}
