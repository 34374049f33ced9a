import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makeSnapshot, type Snapshot } from '@/lib/analytics/snapshot';
import type { RecordFile } from '@/lib/domain/records';
import { anyFile } from '@/lib/domain/testing/arbitraries';
import { intake, minute, outcome, recordFile, staysOf } from '@/lib/domain/testing/records';
import { csvParts } from '@/lib/export/csv';
import { day } from '@/lib/views/testing';
import { parsePeriod } from '../period';
import { expectMatricesHold } from '../testing';
import { listCell } from './cell-list';
import { TOTAL_COLUMN } from './layout';
import { countMatrix } from './matrix';
import { balanceSentence, matrixNotes, matrixSheet } from './words';

function snapshotOf(...files: RecordFile[]): Snapshot {
  return makeSnapshot(staysOf(...files), 10);
}

const MARCH = { from: day('2024-03-01'), to: day('2024-03-31') };
const adult = { birthDay: day('2020-01-01') };
const cat = { animalType: 'Cat' };

const shelter = snapshotOf(
  recordFile([
    intake('opens', '2024-01-05'),
    outcome('opens', '2024-01-10'),
    intake('adopted', '2024-02-10', 'Stray', adult),
    outcome('adopted', '2024-03-05'),
    intake('kitten', '2024-02-20', 'Stray', { ...cat, birthDay: day('2023-10-15') }),
    intake('puppy', '2024-03-02', 'Adoption Return', { birthDay: day('2023-10-10') }),
    outcome('puppy', '2024-03-20', 'Transfer'),
    intake('back again', '2024-03-03', 'Stray', adult),
    intake('back again', '2024-04-02', 'Stray', adult),
    outcome('back again', '2024-04-20'),
    outcome('names its intake', '2024-03-08', 'Return to Owner', {
      ...cat,
      namedIntakeAt: minute('2024-03-04'),
    }),
    outcome('here from the start', '2024-03-09', 'Died', cat),
    intake('asked', '2024-03-11', 'Euthanasia Request', adult),
    outcome('asked', '2024-03-11', 'Euthanasia'),
    intake('dead', '2024-03-12', 'Dispos Req', cat),
    outcome('dead', '2024-03-12', 'Disposal', cat),
    intake('bird', '2024-03-13', 'Stray', { animalType: 'Bird' }),
    intake('closes', '2024-04-20'),
  ]),
);

describe('a month worked out by hand', () => {
  const matrix = countMatrix(shelter, MARCH);

  it('puts each stay on its lines, by its age on the day', () => {
    const filled = Object.entries(matrix).filter(
      ([, values]) => !values || values.some((value) => value !== 0),
    );
    expect(Object.fromEntries(filled)).toEqual({
      beginning: [0, 1, 0, 1, 0, 1, 3],
      stray: [0, 1, 0, 0, 0, 0, 1],
      relinquished: [1, 0, 0, 0, 0, 0, 1],
      euthanasia_request: [0, 1, 0, 0, 0, 0, 1],
      intakes: [1, 2, 0, 0, 0, 0, 3],
      adoption: [0, 1, 0, 0, 0, 0, 1],
      returned_to_owner: [0, 0, 0, 0, 0, 1, 1],
      transferred_out: [0, 1, 0, 0, 0, 0, 1],
      live_outcomes: [0, 2, 0, 0, 0, 1, 3],
      died: [0, 0, 0, 0, 0, 1, 1],
      owner_euthanasia: [0, 1, 0, 0, 0, 0, 1],
      other_outcomes: [0, 1, 0, 0, 0, 1, 2],
      outcomes: [0, 3, 0, 0, 0, 2, 5],
      no_outcome: [0, -1, 0, 0, 0, 0, -1],
      no_intake: [0, 0, 0, 0, 0, 1, 1],
      grew_up: [-1, 1, 0, -1, 1, 0, 0],
      ending: [0, 0, 0, 0, 1, 0, 1],
      dead_intakes: [0, 0, 0, 0, 0, 1, 1],
      dead_outcomes: [0, 0, 0, 0, 0, 1, 1],
    });
    expect(balanceSentence(matrix)).toBe('3 at the beginning + 3 live intakes − 5 outcomes = 1 at the end.');
  });

  it('lists the stays behind a figure', () => {
    const ids = (search: string): string[] =>
      listCell(shelter, MARCH, new URLSearchParams(search)).stays.map(({ animalId }) => animalId);
    expect(ids('line=outcomes&column=1').sort()).toEqual(['adopted', 'asked', 'puppy']);
    expect(ids('line=no_outcome&column=6&page=9')).toEqual(['back again']);
    expect(() => ids('line=constructor')).toThrow('not a value of line');
    expect(() => ids('page=0')).toThrow('not a page');
  });

  it('exports a difference as a number, and marks a partial period', () => {
    const csv = (key: string): string => {
      const period = parsePeriod(key, shelter);
      const source = { name: 'Test', synthetic: false };
      return [...csvParts(matrixSheet(shelter, period, countMatrix(shelter, period.span), source))].join('');
    };
    expect(csv('2024-03')).toContain('Outcome never recorded,0,-1,0,0,0,0,-1,"Mar 1, 2024 to Mar 31, 2024"');
    expect(csv('2024')).toContain('Beginning animal count,,,,,,,,"Jan 1, 2024 to Apr 20, 2024 (partial)"');
  });
});

it('shows the animals left open in the old records system when a new one takes over', () => {
  const old = recordFile([
    intake('1', '2024-02-01'),
    outcome('1', '2024-02-01'),
    intake('left open', '2024-02-02'),
    intake('2', '2024-03-10'),
    outcome('2', '2024-03-10'),
  ]);
  const next = recordFile(
    [
      intake('1', '2024-03-11'),
      outcome('1', '2024-03-11'),
      intake('2', '2024-04-05'),
      outcome('2', '2024-04-05'),
    ],
    'next',
  );
  const matrix = countMatrix(snapshotOf(old, next), MARCH);
  expect(matrix.other_source).toEqual([0, 0, -1, 0, 0, 0, -1]);
  expect(balanceSentence(matrix)).toBe(
    '1 at the beginning + 2 live intakes − 2 outcomes − 1 in differences = 0 at the end.',
  );
});

it('gives no zero for what a file of outcomes cannot say', () => {
  const snapshot = snapshotOf(
    recordFile([outcome('1', '2024-03-01'), outcome('2', '2024-03-31', 'Euthanasia')]),
  );
  const matrix = countMatrix(snapshot, MARCH);
  expect(matrix).toMatchObject({
    beginning: null,
    stray: null,
    intakes: null,
    no_intake: null,
    ending: null,
    owner_euthanasia: null,
  });
  expect(matrix.outcomes).toEqual([0, 0, 2, 0, 0, 0, 2]);
  expect(matrixNotes(snapshot, parsePeriod('2024-03', snapshot), matrix)[0]).toBe(
    'The files have no intakes.',
  );
});

it('gives only the total where no intake has a kind', () => {
  const matrix = countMatrix(snapshotOf(recordFile([intake('1', '2024-03-01', '')])), MARCH);
  expect(matrix).toMatchObject({ stray: null, intakes: [0, 0, 1, 0, 0, 0, 1] });
});

it('balances, agrees with the query, and begins where the period before ended, whatever the records', () => {
  const cuts = fc.uniqueArray(fc.oneof(fc.nat(18), fc.nat(135)), { minLength: 3, maxLength: 8 });
  const met = new Set<string>();
  fc.assert(
    fc.property(fc.array(anyFile(), { minLength: 1, maxLength: 4 }), cuts, (files, offsets) => {
      const days = offsets.map((offset) => day('2021-01-19') + offset).sort((a, b) => a - b);
      const spans = days.slice(1).map((to, at) => ({ from: days[at] + 1, to }));
      for (const matrix of expectMatricesHold(snapshotOf(...files), spans)) {
        expect(matrix.no_outcome?.[TOTAL_COLUMN]).toBeLessThanOrEqual(0);
        for (const [line, values] of Object.entries(matrix)) if (values?.some(Boolean)) met.add(line);
      }
    }),
    { seed: 4, numRuns: 200 },
  );
  expect([...met]).toEqual(
    expect.arrayContaining(['no_outcome', 'no_intake', 'grew_up', 'other_source', 'dead_intakes']),
  );
});
