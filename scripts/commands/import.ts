import { readFile } from 'node:fs/promises';
import { InvalidArgumentError, type Command } from 'commander';
import { commitImport } from '@/lib/db/imports/import';
import { importInputs, type ImportResult } from '@/lib/db/imports/import-inputs';
import { planSample } from '@/lib/db/sample';
import { loadSampleSeries } from '@/lib/db/series/sample';
import { checkSlug } from '@/lib/db/shelters';
import { Problem } from '@/lib/domain/problem';
import { SAMPLE_SLUG, timeZoneNamed } from '@/lib/domain/settings';
import { loadPaths } from '@/lib/files/load-paths';
import { countOf } from '@/lib/format/numbers';
import type { SavedMapping } from '@/lib/ingest/mapping/fields';
import { parseMappingFile } from '@/lib/ingest/mapping/mapping-file';
import { COMMAND_LINE_ACTOR } from '../cli/actor';
import { describeImport } from '../cli/describe-import';
import { shelterUrl } from '../cli/shelter-url';
import { harmless, note, print, printJson } from '../cli/terminal';
import { withDatabase } from '../cli/with-database';
import { startCommand } from '../launcher/start-command';

interface Options {
  shelter?: string;
  source?: string;
  timeZone?: string;
  mapping?: string;
  retire?: boolean;
  publish?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

const STEPS = { pairing: 'Pairing records into stays…', storing: 'Storing…' };

export function register(program: Command): void {
  const add = (name: string, paths: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .argument(paths, 'files and folders')
      .option('--shelter <slug>', 'the shelter, which is created if it is new')
      .option('--source <name>', 'the records system whose animal IDs the files use', sourceName)
      .option('--time-zone <zone>', "the shelter's zone, such as America/Chicago", timeZoneName)
      .option('--mapping <file>', 'a JSON file that says which column is which')
      .option('--retire', "take out stored records in the files' period that the files lack")
      .option('--publish', "let anyone read the shelter's figures")
      .option('--dry-run', 'report what would happen, and store nothing')
      .option('--json', 'report as JSON')
      .action(run);
  add('import', '<paths...>', 'import intake and outcome files, whole or not at all');
  add('seed', '[paths...]', 'the same as import; with no path, load the synthetic sample');
}

function sourceName(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Give it a name, such as main.');
  return text.trim().toLowerCase();
}

function timeZoneName(text: string): string {
  const zone = timeZoneNamed(text);
  if (zone) return zone;
  throw new InvalidArgumentError('Use a name such as America/Chicago or Europe/London.');
}

async function loadMappings(path: string): Promise<SavedMapping[]> {
  const bytes = await readFile(path).catch(() => {
    throw new Problem('no_such_file', `The mapping file ${path} cannot be read. Check its path.`);
  });
  return parseMappingFile(path, bytes);
}

async function importPaths(
  paths: string[],
  { shelter: slug, mapping, ...options }: Options,
): Promise<ImportResult> {
  if (slug === undefined)
    throw new Problem('no_shelter', 'Say which shelter the files are for, such as --shelter austin.');
  checkSlug(slug);
  const onSkip = ({ name, reason }: { name: string; reason: string }): void =>
    note(harmless(`Skipped ${name}: ${reason}`));
  // The first reading comes before the database is opened, and a later try reads the files again.
  const firstReading = [await loadPaths(paths, onSkip)];
  const inputs = async (): ReturnType<typeof loadPaths> => firstReading.pop() ?? loadPaths(paths);
  const mappings = mapping === undefined ? [] : await loadMappings(mapping);
  return withDatabase(() =>
    importInputs(inputs, {
      ...options,
      slug,
      mappings,
      actor: COMMAND_LINE_ACTOR,
      onSkip,
      onStep: (step) => note(STEPS[step]),
      onProgress: ({ file, rows, done }) => {
        if (done || rows % 250_000 === 0)
          note(harmless(`Read ${countOf(rows, 'row')} of ${file}${done ? '' : '…'}`));
      },
    }),
  );
}

async function importSample({ shelter = SAMPLE_SLUG, dryRun }: Options): Promise<ImportResult> {
  if (shelter !== SAMPLE_SLUG)
    throw new Problem('no_files', `Name the files or folders to import into "${shelter}".`);
  return withDatabase(async () => {
    note('Loading the synthetic sample…');
    const plan = await planSample();
    const stored = dryRun
      ? undefined
      : await commitImport(plan, { actor: COMMAND_LINE_ACTOR, origin: 'sample' });
    if (stored) await loadSampleSeries(stored.shelter);
    return { report: plan.report, rejections: plan.rejections, stored };
  });
}

async function run(paths: string[], options: Options): Promise<void> {
  const result = paths.length > 0 ? await importPaths(paths, options) : await importSample(options);
  const { report, rejections, stored } = result;
  if (options.json) return printJson({ import: stored?.number ?? null, ...report, rejections });
  print(`\n${describeImport(result)}`);
  if (!stored) return print('This was a dry run: nothing was stored.');
  const { slug, published } = stored.shelter;
  print(
    `Stored as import ${stored.number}. To take it back: homeward undo --shelter ${slug} ${stored.number}`,
  );
  print(`With Homeward running (${startCommand()}), open ${shelterUrl(slug)}`);
  if (!published)
    print(`It is private: sign in to read it, or open its figures to anyone with: homeward publish ${slug}`);
}
