import path from 'node:path';

/** A path in the folder of real shelters' files, which holds `data` and `expected` and is not in the repository. */
export function realDataPath(...parts: string[]): string {
  const folder = process.env.HOMEWARD_REAL_DATA;
  if (!folder)
    throw new Error('Set HOMEWARD_REAL_DATA to the folder of real files: see docs/development.md.');
  return path.resolve(folder, ...parts);
}
