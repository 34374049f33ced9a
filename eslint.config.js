import next from 'eslint-config-next/core-web-vitals';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}'];

// Imports run one way: app -> components -> pure lib, and app and scripts -> lib/db -> pure lib.
const PRISMA = {
  regex: '^(@prisma/|pg$|@electric-sql/|@/lib/db/generated)',
  message: 'Only lib/db talks to the database.',
};
const RECHARTS = { regex: '^recharts', message: 'Only components/charts imports Recharts.' };
const REACT = { regex: '^react(-dom)?(/|$)', message: 'Nothing in lib imports React.' };
const DATABASE = {
  regex: '^(@/lib|\\.\\.(/\\.\\.)*(/lib)?)/db(/|$)',
  message: 'Pass the data in from a route.',
};
/** @type {(...folders: string[]) => { regex: string, message: string }} */
const above = (...folders) => ({
  regex: `^(@|\\.\\.(/\\.\\.)+)/(${folders.join('|')})/`,
  message: 'Imports run one way: see docs/architecture.md.',
});
const ABOVE_LIB = above('app', 'components', 'scripts');

/** @type {(files: string, ...patterns: object[]) => import('eslint').Linter.Config} */
const forbid = (files, ...patterns) => ({
  files: [files],
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  globalIgnores([
    '.next*/',
    'dist/',
    '.vercel/',
    'public/',
    '.homeward/',
    'lib/db/generated/',
    'test-results/',
    'next-env.d.ts',
  ]),
  next,
  typescript.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/await-thenable': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': ['error', { checksVoidReturn: false }],
    },
  },
  // A later line replaces an earlier one for the files that it names.
  forbid('app/**', PRISMA, RECHARTS, above('scripts')),
  forbid('scripts/**', PRISMA, RECHARTS, above('app', 'components')),
  forbid('components/**', PRISMA, RECHARTS, DATABASE, above('app', 'scripts')),
  forbid('components/charts/**', PRISMA, DATABASE, above('app', 'scripts')),
  forbid('lib/**', PRISMA, RECHARTS, REACT, ABOVE_LIB),
  forbid('lib/{domain,ingest,analytics,format,views}/**', PRISMA, RECHARTS, REACT, DATABASE, ABOVE_LIB),
  forbid('lib/db/**', RECHARTS, REACT, ABOVE_LIB),
);
