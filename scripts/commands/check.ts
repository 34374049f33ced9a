import type { Command } from 'commander';
import type { TestResult } from '@/lib/checks/data-tests';
import { checkShelter, listSlugs } from '@/lib/db/checks/check-shelter';
import { rebuildShelter } from '@/lib/db/checks/rebuild';
import { Problem } from '@/lib/domain/problem';
import { listOf } from '@/lib/format/words';
import { COMMAND_LINE_ACTOR } from '../cli/actor';
import { harmless, print, printJson } from '../cli/terminal';
import { withDatabase } from '../cli/with-database';

interface CheckOptions {
  shelter?: string;
  rebuild?: boolean;
  json?: boolean;
}

function printResults(slug: string, tests: TestResult[]): void {
  print(slug);
  for (const { name, failures } of tests) {
    print(`  ${failures.length > 0 ? 'FAILED' : 'passed'}  ${name}`);
    for (const failure of failures) print(`          ${harmless(failure)}`);
  }
}

async function check({ shelter, rebuild, json }: CheckOptions): Promise<void> {
  const shelters: { slug: string; passed: boolean; tests: TestResult[] }[] = [];
  for (const slug of shelter === undefined ? await listSlugs() : [shelter]) {
    if (rebuild) await rebuildShelter(slug, COMMAND_LINE_ACTOR);
    const tests = await checkShelter(slug);
    shelters.push({ slug, passed: tests.every(({ failures }) => failures.length === 0), tests });
    if (!json) printResults(slug, tests);
  }
  if (json) printJson({ shelters });
  else if (shelters.length === 0) print('There is no shelter to check.');
  const failed = shelters.filter(({ passed }) => !passed).map(({ slug }) => slug);
  if (failed.length === 0) return;
  throw new Problem(
    'data_test_failed',
    `Data tests failed for ${listOf(failed)}. “homeward check --shelter ${failed[0]} --rebuild” works everything out again from the imports.`,
  );
}

export function register(program: Command): void {
  program
    .command('check')
    .description('run the data tests')
    .option('--shelter <slug>', 'one shelter; by default all')
    .option('--rebuild', 'first work out the star schema and the snapshot again from the imports')
    .option('--json', 'print JSON')
    .action((options: CheckOptions) => withDatabase(() => check(options)));
}
