import { Option, type Command } from 'commander';
import { retryIfOvertaken } from '@/lib/db/imports/change';
import { commitSeriesImport, planSeriesImport, readSeriesInputs } from '@/lib/db/series/import-series';
import { loadSeries } from '@/lib/db/series/load-series';
import { requireShelter } from '@/lib/db/shelters';
import { Problem } from '@/lib/domain/problem';
import { loadPaths } from '@/lib/files/load-paths';
import { readInput } from '@/lib/forms/answer-form';
import {
  seriesChoicesSchema,
  type Reading,
  type SeriesChoice,
  type SeriesChoices,
} from '@/lib/series/choices';
import { refuseFaults, reportOf, type SeriesPlan } from '@/lib/series/plan';
import { draftKey, type Findings } from '@/lib/series/read/draft';
import { changeWords, extentOf, extentWords, gapWords } from '@/lib/series/report';
import { GRAINS, RULES, seriesLabel, type Series } from '@/lib/series/series';
import { dateOrderWarning, leftOutWords, seriesNotes } from '@/lib/series/warnings';
import { COMMAND_LINE_ACTOR } from '../cli/actor';
import { harmless, note, print, printJson } from '../cli/terminal';
import { withDatabase } from '../cli/with-database';

interface AddOptions extends Reading, Omit<SeriesChoice, 'id' | 'include'> {
  shelter: string;
  only?: string[];
  dryRun?: boolean;
  json?: boolean;
}

const UNREAD_SHOWN = 10;
const NAMES_SHOWN = 40;

export function register(program: Command): void {
  const series = program
    .command('series')
    .description('add or list context series, such as weather or population');
  series
    .command('add')
    .description('import the series in some files, whole or not at all')
    .argument('<paths...>', 'files and folders')
    .requiredOption('--shelter <slug>', 'the shelter')
    .option(
      '--only <series>',
      'take only this one, as the files name it; repeat it for more',
      (id, all: string[] = []) => [...all, id],
    )
    .option('--name <name>', 'its name, where one series is taken')
    .option('--unit <unit>', 'the unit of each series taken')
    .addOption(new Option('--rule <rule>', 'how each rolls up').choices(RULES))
    .addOption(new Option('--grain <grain>', 'what whole dates stand for').choices(GRAINS))
    .option('--from <day>', 'the first day for which a list of events is complete')
    .option('--to <day>', 'the last such day')
    .addOption(
      new Option('--decimal <mark>', 'for numbers that can be read both ways').choices(['point', 'comma']),
    )
    .addOption(
      new Option('--date-order <order>', 'for dates that can be read both ways').choices([
        'month_first',
        'day_first',
      ]),
    )
    .option('--dry-run', 'report what would happen, and store nothing')
    .option('--json', 'report as JSON')
    .action(add);
  series
    .command('list')
    .description("show a shelter's series")
    .requiredOption('--shelter <slug>', 'the shelter')
    .action(({ shelter }: { shelter: string }) =>
      withDatabase(async () => {
        const all = await loadSeries(await requireShelter(shelter));
        for (const each of all) print(harmless(describe(each)));
        if (all.length === 0)
          print(`It has no series. Add some with: homeward series add FILE --shelter ${shelter}`);
      }),
    );
}

function describe(series: Series): string {
  const extent = extentOf(series);
  const { key, grain, rule } = series;
  return `${seriesLabel(series)} [${key}, ${rule}]: ${extentWords(grain, extent)}. ${gapWords(grain, extent)}.`;
}

function namesOf(ids: readonly string[]): string {
  return (
    ids
      .slice(0, NAMES_SHOWN)
      .map((id) => `"${id}"`)
      .join(', ') + (ids.length > NAMES_SHOWN ? '…' : '')
  );
}

function choicesOf(
  { drafts }: Findings,
  { only, decimal, dateOrder, ...options }: AddOptions,
): SeriesChoices {
  const ids = [...drafts.values()].map(({ id }) => id);
  const wanted = only?.map((name) => {
    const draft = drafts.get(draftKey(name));
    if (draft) return draft.id;
    const like = ids.filter((id) => id.toLowerCase().includes(name.toLowerCase()));
    throw new Problem(
      'unknown_name',
      `The files have no series "${name}". They have ${namesOf(like.length > 0 ? like : ids)}.`,
    );
  });
  if (options.name !== undefined && (wanted ?? ids).length > 1)
    throw new Problem('invalid_input', `--name is for one series. Pick it with --only from ${namesOf(ids)}.`);
  const series = ids.map((id) => ({ ...options, id, include: wanted?.includes(id) }));
  return readInput({ decimal, dateOrder, series }, seriesChoicesSchema);
}

function printPlan({ taken, passedOver, findings }: SeriesPlan): void {
  const lines = [
    ...taken.flatMap((each) => [
      describe(each.series),
      ...[`Values: ${changeWords(each.change)}.`, ...seriesNotes(each)].map((line) => `  ${line}`),
    ]),
    passedOver.length > 0 && `Not taken (pick with --only): ${namesOf(passedOver)}`,
    dateOrderWarning(findings)?.concat(' Set it with --date-order.'),
    ...leftOutWords(findings),
    ...findings.unread
      .slice(0, UNREAD_SHOWN)
      .map(({ file, line, reason }) => `Not read: ${file}, line ${line}: ${reason}`),
    findings.unread.length > UNREAD_SHOWN &&
      `…and ${findings.unread.length - UNREAD_SHOWN} more. --json lists them all.`,
  ];
  for (const line of lines) if (line) print(harmless(line));
}

function remedies({ taken, passedOver }: SeriesPlan): string {
  if (taken.length === 0) return `Pick with --only from ${namesOf(passedOver)}.`;
  return 'The options --only, --name, --unit, --grain and --decimal make these choices.';
}

async function add(paths: string[], options: AddOptions): Promise<void> {
  const inputs = await loadPaths(paths, ({ name, reason }) => note(harmless(`Skipped ${name}: ${reason}`)));
  const { plan, number } = await withDatabase(() =>
    retryIfOvertaken(async () => {
      const shelter = await requireShelter(options.shelter);
      const findings = await readSeriesInputs(shelter, inputs, options);
      const plan = await planSeriesImport(shelter, findings, choicesOf(findings, options));
      refuseFaults(plan, remedies(plan));
      const number = options.dryRun
        ? null
        : await commitSeriesImport(shelter, plan, { actor: COMMAND_LINE_ACTOR });
      return { plan, number };
    }),
  );
  const { unread, skipped } = plan.findings;
  if (options.json)
    return printJson({ import: number, ...reportOf(plan), unread, skipped, passedOver: plan.passedOver });
  printPlan(plan);
  print(
    number === null
      ? 'This was a dry run: nothing was stored.'
      : `Stored as import ${number}. To take it back: homeward undo --shelter ${options.shelter} ${number}`,
  );
}
