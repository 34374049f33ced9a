import { z } from 'zod';
import { Problem } from '@/lib/domain/problem';

/** Raise it when the layout of the file changes, and go on reading the earlier ones. */
export const FORMAT = 1;

export const MANIFEST = 'homeward-backup.json';

/** What every format, past or future, begins with. */
const stampSchema = z.object({ format: z.int().positive(), homeward: z.string().max(100) });

const manifestSchema = stampSchema.extend({
  madeAt: z.iso.datetime(),
  /** Those that the database had, which say what its tables were. */
  migrations: z.array(z.string()).min(1),
  /** Each table's columns, in the order of its rows' values. */
  tables: z.record(z.string(), z.array(z.string())),
  /** The last number that each sequence gave out. */
  sequences: z.record(z.string(), z.string().regex(/^\d+$/)),
});

export type Manifest = z.infer<typeof manifestSchema>;

export function parseManifest(file: string, content: Buffer, knownMigrations: readonly string[]): Manifest {
  const json: unknown = JSON.parse(content.toString());
  const { format, homeward } = stampSchema.parse(json);
  const manifest = format <= FORMAT && manifestSchema.parse(json);
  if (manifest && manifest.migrations.every((name) => knownMigrations.includes(name))) return manifest;
  throw new Problem(
    'backup_newer',
    `${file} was made by a newer Homeward (${homeward}). Nothing was changed. Upgrade Homeward to restore it.`,
  );
}

export function madeOn({ madeAt }: Manifest): string {
  return `${madeAt.slice(0, 10)} at ${madeAt.slice(11, 16)} UTC`;
}
