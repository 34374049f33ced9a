import type { TestProject } from 'vitest/node';
import { migrate } from '../migrate';
import { createEmptyDatabase } from './databases';

declare module 'vitest' {
  interface ProvidedContext {
    databaseUrl: string;
  }
}

/** Makes the one database that a project's test files share. */
export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const database = await createEmptyDatabase();
  await migrate(database.url);
  project.provide('databaseUrl', database.url);
  return () => database.close();
}
