import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import type { SchemaContainer } from '@prisma/schema-engine-wasm';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import { packagePath } from '@/lib/package-root';
import type { Migration } from './migration-files';

export function readSchema(): SchemaContainer[] {
  return readdirSync(packagePath('prisma'))
    .filter((name) => name.endsWith('.prisma'))
    .map((name) => ({ path: name, content: readFileSync(packagePath('prisma', name), 'utf8') }));
}

/** The SQL that takes a database from `migrations` to the schema, or null. Needs no server and no network. */
export async function schemaDiff(migrations: Migration[], files: SchemaContainer[]): Promise<string | null> {
  startEngine();
  const scratch = await PGlite.create();
  try {
    for (const { sql } of migrations) await scratch.exec(sql);
    const engine = await bindings.SchemaEngine.new(
      { datamodels: files.map((file) => [file.path, file.content]) },
      () => {},
      bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(scratch)),
    );
    const { exitCode, stdout } = await engine.diff({
      from: { tag: 'schemaDatasource', files, configDir: packagePath('prisma') },
      to: { tag: 'schemaDatamodel', files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? null : stdout;
  } finally {
    await scratch.close();
  }
}

let started = false;

/** The package's entry imports its WebAssembly as a module, which Node 20 can't do. */
function startEngine(): void {
  if (started) return;
  const folder = path.dirname(createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm'));
  const compiled = new WebAssembly.Module(readFileSync(path.join(folder, 'schema_engine_bg.wasm')));
  const { exports } = new WebAssembly.Instance(compiled, { './schema_engine_bg.js': bindings });
  bindings.__wbg_set_wasm(exports);
  (exports.__wbindgen_start as () => void)();
  started = true;
}
