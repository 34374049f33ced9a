import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '@/lib/package-root';
import { TEMPLATES } from './templates';
import { eventsOf, readOne } from './testing';

const INTAKES = [
  'EXAMPLE-1 intake 2024-06-03 09:30 Stray',
  'EXAMPLE-2 intake 2024-06-10 11:15 Owner Surrender',
];
const OUTCOME = 'EXAMPLE-1 outcome 2024-06-17 14:00 Adoption';
const EVENTS: Record<string, string[]> = {
  'stays.csv': [INTAKES[0], `${OUTCOME} after 2024-06-03 09:30`, INTAKES[1]],
  'intakes.csv': INTAKES,
  'outcomes.csv': [OUTCOME],
  'outcomes-with-intake-date.csv': [`${OUTCOME} after 2024-06-03 09:30`],
};

test.each(TEMPLATES)(
  '$fileName reads with every column used, and is the one in data/templates',
  async ({ fileName, csv }) => {
    const read = await readOne(csv);
    expect(eventsOf(read)).toEqual(EVENTS[fileName]);
    expect(read.columnsLeftOut).toEqual([]);
    expect(read.layout).toMatch(/template|name their intake/);
    expect(readFileSync(packagePath('data', 'templates', fileName), 'utf8').replaceAll('\r', '')).toBe(csv);
  },
);
