import { Command, InvalidArgumentError } from 'commander';
import { addMonths } from '@/lib/domain/time';
import { SAMPLE_OPTIONS } from './animals';
import { writeSample } from './files';

function wholeNumberUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };
}

new Command('npm run sample --')
  .description(
    "Writes a synthetic shelter's intake and outcome files. With no options, those of data/sample.",
  )
  .argument('<folder>', 'where to write them')
  .option('--stays <count>', 'roughly how many stays', wholeNumberUpTo(10_000_000), SAMPLE_OPTIONS.stays)
  .option('--years <count>', 'how many years, ending on 30 November 2026', wholeNumberUpTo(40), 5)
  .option(
    '--seed <number>',
    'the same seed gives the same files',
    wholeNumberUpTo(2 ** 31 - 1),
    SAMPLE_OPTIONS.seed,
  )
  .action((folder: string, { stays, years, seed }: { stays: number; years: number; seed: number }) => {
    const { to } = SAMPLE_OPTIONS.span;
    const counts = writeSample(folder, { seed, stays, span: { from: addMonths(to + 1, -12 * years), to } });
    console.log(
      `Wrote ${counts.stays} synthetic stays to ${folder}: ${counts.records} records, ` +
        `${counts.repeated} repeated rows and ${counts.rejected} rows to reject.`,
    );
  })
  .parse();
