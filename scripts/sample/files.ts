import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KINDS } from '@/lib/domain/records';
import type { Kind } from '@/lib/domain/vocabulary';
import { sampleAnimals, type SampleOptions } from './animals';
import { Chance } from './chance';
import { intakeRow, lineOf, outcomeRow, HEADERS, type Row } from './rows';

export const SAMPLE_FILE_NAMES: Record<Kind, string> = {
  intake: 'synthetic-intakes.csv',
  outcome: 'synthetic-outcomes.csv',
};

/** What the files hold. Rows = records + repeated + rejected. */
export interface SampleCounts {
  stays: number;
  records: number;
  repeated: number;
  rejected: number;
}

const SPOILINGS: readonly Partial<Row>[] = [
  { id: '' },
  { time: '' },
  { time: 'pending' },
  { time: '2099-01-15' },
];
const PIECE_LENGTH = 1 << 16;

/** Hands each file's text to `write` in pieces, so that a shelter of any size takes little memory. */
export function streamSample(
  options: SampleOptions,
  write: (kind: Kind, text: string) => void,
): SampleCounts {
  // Draws of its own, so that `sampleAnimals` alone gives the same animals.
  const chance = new Chance(~options.seed);
  const counts: SampleCounts = { stays: 0, records: 0, repeated: 0, rejected: 0 };
  const waiting = { intake: `${HEADERS.intake}\n`, outcome: `${HEADERS.outcome}\n` };

  function add(kind: Kind, row: Row): void {
    counts.records++;
    waiting[kind] += lineOf(row);
    if (chance.happens(0.003)) {
      counts.repeated++;
      waiting[kind] += lineOf(row);
    }
    if (chance.happens(0.0007)) {
      counts.rejected++;
      waiting[kind] += lineOf({ ...row, ...chance.oneOf(SPOILINGS) });
    }
    if (waiting[kind].length < PIECE_LENGTH) return;
    write(kind, waiting[kind]);
    waiting[kind] = '';
  }

  for (const animal of sampleAnimals(options)) {
    for (const stay of animal.stays) {
      counts.stays++;
      if (stay.intake.recorded) add('intake', intakeRow(animal, stay, chance));
      if (stay.outcome.recorded) add('outcome', outcomeRow(animal, stay, chance));
    }
  }
  for (const kind of KINDS) write(kind, waiting[kind]);
  return counts;
}

/** Both files whole, for a shelter small enough to hold in memory. */
export function sampleTexts(options: SampleOptions): { texts: Record<Kind, string>; counts: SampleCounts } {
  const texts = { intake: '', outcome: '' };
  const counts = streamSample(options, (kind, text) => (texts[kind] += text));
  return { texts, counts };
}

export function writeSample(folder: string, options: SampleOptions): SampleCounts {
  mkdirSync(folder, { recursive: true });
  const files = {
    intake: openSync(join(folder, SAMPLE_FILE_NAMES.intake), 'w'),
    outcome: openSync(join(folder, SAMPLE_FILE_NAMES.outcome), 'w'),
  };
  try {
    return streamSample(options, (kind, text) => writeFileSync(files[kind], text));
  } finally {
    for (const kind of KINDS) closeSync(files[kind]);
  }
}
