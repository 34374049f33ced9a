import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Option, type Command } from 'commander';
import { tableFile, type TableFile } from '@/lib/analysis/files';
import { readTableRequest } from '@/lib/analysis/request';
import { loadAnalysisTable } from '@/lib/db/series/analysis';
import { requireShelter } from '@/lib/db/shelters';
import { Problem } from '@/lib/domain/problem';
import { countOf, formatCount } from '@/lib/format/numbers';
import { errorCode } from '@/lib/log/log';
import { toParams } from '@/lib/views/context';
import { harmless, print } from '../cli/terminal';
import { withDatabase } from '../cli/with-database';

interface Options {
  shelter: string;
  per: string;
  from?: string;
  to?: string;
  animalType?: string[];
  oneHot?: boolean;
  testFrom?: string;
}

export function register(program: Command): void {
  program
    .command('table')
    .description('write an analysis table for modelling, with its data dictionary')
    .argument('<file>', 'where to write it: a name that ends in .csv or .parquet')
    .requiredOption('--shelter <slug>', 'the shelter')
    .addOption(new Option('--per <row>', 'what one row is').choices(['day', 'stay']).default('day'))
    .option('--from <day>', 'the first day, such as 2024-01-01')
    .option('--to <day>', 'the last day')
    .option('--animal-type <type>', 'only this type; repeat it for more', (type, all: string[] = []) => [
      ...all,
      type,
    ])
    .option('--one-hot', 'add a column of 0 and 1 for each category')
    .option('--test-from <day>', 'mark the rows from this day on as test, and the earlier ones as train')
    .action(run);
}

/** Under another name until it is whole, so that a failure leaves no table that looks complete. */
async function write(path: string, { parts }: TableFile): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;
  try {
    await pipeline(parts, createWriteStream(partial));
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true });
    const code = errorCode(error);
    if (!code) throw error;
    throw new Problem(
      'unwritable_file',
      `${path} cannot be written (${code}). Check that its folder exists and has room.`,
    );
  }
}

async function run(path: string, { shelter, per, from, to, ...options }: Options): Promise<void> {
  const extension = extname(path);
  const format = (['csv', 'parquet'] as const).find((kind) => extension.toLowerCase() === `.${kind}`);
  if (!format) throw new Problem('unknown_format', `End the name ${path} in .csv or .parquet.`);
  const request = readTableRequest(
    toParams({
      per,
      from,
      to,
      animal_type: options.animalType,
      one_hot: options.oneHot ? 'yes' : 'no',
      test_from: options.testFrom,
    }),
  );
  const table = await withDatabase(async () => loadAnalysisTable(await requireShelter(shelter), request));
  const dictionary = `${path.slice(0, -extension.length)}.dictionary.csv`;
  await write(path, tableFile(table, format));
  await write(dictionary, tableFile(table, 'dictionary'));
  print(
    harmless(
      `Wrote ${countOf(table.length, 'row')} of ${table.columns.length} columns to ${path}, described in ${dictionary}.`,
    ),
  );
  if (table.trainRows !== undefined)
    print(`Train: ${formatCount(table.trainRows)}. Test: ${formatCount(table.length - table.trainRows)}.`);
}
