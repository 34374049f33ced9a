import { randomInt } from 'node:crypto';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { inspect } from 'node:util';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { Chance } from '../sample/chance';
import type { Part } from './part';
import { damage } from './parts/damage';
import { fuzz } from './parts/fuzz';
import { kills } from './parts/kills';
import { limits } from './parts/limits';
import { outages } from './parts/outages';
import { races } from './parts/races';
import { endLaunched } from './rig/launch';
import { DATABASES, type DatabaseKind } from './rig/server';

const PARTS: Record<string, Part> = { kills, outages, races, damage, limits, fuzz };

/** They end before anything is stored, so one database will do. */
const ONCE = ['limits', 'fuzz'];

interface Options {
  quick?: boolean;
  seed: number;
  database?: DatabaseKind;
}

function wholeNumber(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number.');
}

async function runPart(
  name: string,
  database: DatabaseKind,
  { quick = false, seed }: Options,
): Promise<void> {
  const scratch = mkdtempSync(path.join(tmpdir(), 'homeward-faults-'));
  // PostgreSQL may run as another user.
  chmodSync(scratch, 0o1777);
  const where = ONCE.includes(name) ? 'either' : database;
  try {
    for await (const [fault, result] of PARTS[name]({ database, quick, scratch, chance: new Chance(seed) })) {
      console.log(`| ${fault} | ${where} | ${result} |`);
    }
  } catch (error) {
    process.exitCode = 1;
    console.log(`| ${name} | ${where} | FAILED |`);
    console.error(
      `${inspect(error)}\nAgain: npm run faults -- ${name} --database ${database} --seed ${seed}${quick ? ' --quick' : ''}`,
    );
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

await new Command('npm run faults --')
  .description('Breaks Homeward in many ways, and checks that nothing is lost. See docs/faults.md.')
  .addArgument(new Argument('[parts...]', 'by default, all').choices(Object.keys(PARTS)))
  .option('--quick', 'a few of each fault')
  .option('--seed <number>', 'the same seed picks the same points', wholeNumber, randomInt(1e9))
  .addOption(new Option('--database <kind>', 'only this one').choices(DATABASES))
  .action(async (asked: string[], options: Options) => {
    console.log(`Seed ${options.seed}\n\n| Fault | Database | Result |\n|---|---|---|`);
    const names = asked.length > 0 ? asked : Object.keys(PARTS);
    const databases = options.database ? [options.database] : DATABASES;
    await Promise.all(
      databases.map(async (database) => {
        const own = names.filter((name) => database === databases.at(-1) || !ONCE.includes(name));
        for (const name of own) await runPart(name, database, options);
      }),
    );
    await endLaunched();
    console.log(`\n${process.exitCode ? 'Failed' : 'Passed'} in ${Math.round(process.uptime())} s`);
  })
  .parseAsync();
