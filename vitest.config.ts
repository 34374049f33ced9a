import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const SOURCES = '{app,components,lib,scripts}/**';

const withDatabase = {
  globalSetup: 'lib/db/testing/global-setup.ts',
  setupFiles: 'lib/db/testing/file-setup.ts',
  hookTimeout: 120_000,
};

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('.', import.meta.url)) } },
  test: {
    // A developer's own database must never be the one that tests write to.
    env: { DATABASE_URL: '', DIRECT_URL: '' },
    testTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: [`${SOURCES}/*.test.{ts,tsx}`],
          exclude: ['**/*.{db,real,build}.test.ts'],
        },
      },
      { extends: true, test: { name: 'db', include: [`${SOURCES}/*.db.test.ts`], ...withDatabase } },
      {
        extends: true,
        test: { name: 'real', include: [`${SOURCES}/*.real.test.ts`], ...withDatabase, testTimeout: 300_000 },
      },
      {
        extends: true,
        test: {
          name: 'build',
          include: [`${SOURCES}/*.build.test.ts`],
          testTimeout: 900_000,
          hookTimeout: 900_000,
        },
      },
    ],
  },
});
