import type { Command } from 'commander';
import { checkSlug, type NewShelter } from '@/lib/db/shelters';
import { syncedShelters } from '@/lib/db/sync/daily';
import { syncShelter } from '@/lib/db/sync/sync-shelter';
import { listVanished, retireVanished } from '@/lib/db/sync/vanished';
import { isProblem, orProblem, Problem } from '@/lib/domain/problem';
import { countOf } from '@/lib/format/numbers';
import { AUSTIN, austinAddresses } from '@/lib/sync/austin';
import { endpointOf } from '@/lib/sync/dataset';
import { describeSync } from '@/lib/sync/result-words';
import { COMMAND_LINE_ACTOR as actor } from '../cli/actor';
import { shelterUrl } from '../cli/shelter-url';
import { harmless, note, print } from '../cli/terminal';
import { withDatabase } from '../cli/with-database';

interface Options {
  shelter?: string;
  retire?: boolean;
}

interface Job {
  shelter: NewShelter;
  add?: string[];
}

export function register(program: Command): void {
  program
    .command('sync')
    .description('fetch what is new on the open-data portals that shelters sync')
    .argument('[datasets...]', `"${AUSTIN.slug}", or the addresses of Socrata datasets, to sync from now on`)
    .option('--shelter <slug>', 'only this shelter, which is created if it is new')
    .option('--retire', 'take out the records that have vanished from its feeds')
    .action(run);
}

/** Null for all the shelters that have feeds. */
function jobOf(datasets: string[], slug: string | undefined): Job | null {
  if (slug !== undefined) checkSlug(slug);
  if (datasets.length === 1 && datasets[0] === AUSTIN.slug)
    return { shelter: { ...AUSTIN, slug: slug ?? AUSTIN.slug }, add: austinAddresses() };
  const add = datasets.map(endpointOf);
  if (slug !== undefined) return { shelter: { slug }, add };
  if (add.length === 0) return null;
  throw new Problem('no_shelter', 'Say which shelter the datasets are for, such as --shelter happy-tails.');
}

async function syncOne({ shelter: wanted, add }: Job, retire = false): Promise<void> {
  const { shelter, stored } = await syncShelter(wanted, {
    actor,
    add,
    onProgress: (name, rows) => note(harmless(`Pulled ${countOf(rows, 'row')} of ${name}`)),
  });
  const { slug } = shelter;
  print(`${slug}: ${describeSync(stored)}`);
  const vanished = retire || stored?.report.lacking ? (await listVanished(shelter)).length : 0;
  if (vanished > 0 && retire) {
    const number = await retireVanished(shelter, shelter.dataVersion, actor);
    print(`Retired ${countOf(vanished, 'vanished record')}, as import ${number}.`);
  } else if (vanished > 0) {
    print(
      `To take out the ${countOf(vanished, 'record')} that vanished: homeward sync --shelter ${slug} --retire`,
    );
  }
  if (stored?.number === 1) print(`With Homeward running (npm start), sign in and open ${shelterUrl(slug)}`);
}

/** One shelter's failure doesn't hold up the others. */
async function syncAll(): Promise<void> {
  const shelters = await syncedShelters();
  if (shelters.length === 0) print(`No shelter syncs a dataset yet. Try: homeward sync ${AUSTIN.slug}`);
  const failures: string[] = [];
  for (const { slug } of shelters) {
    const outcome = await orProblem(syncOne({ shelter: { slug } }));
    if (isProblem(outcome)) failures.push(`${slug}: ${outcome.message}`);
  }
  if (failures.length > 0) throw new Problem('sync_failed', failures.join('\n'));
}

async function run(datasets: string[], { shelter, retire }: Options): Promise<void> {
  const job = jobOf(datasets, shelter);
  if (!job && retire) throw new Problem('no_shelter', 'Say whose records to retire, with --shelter.');
  await withDatabase(() => (job ? syncOne(job, retire) : syncAll()));
}
