import fc from 'fast-check';
import type { LabelChoice } from '../categories';
import { NONE } from '../columns';
import { INTAKE, OUTCOME, type RecordFile } from '../records';
import { MINUTES_PER_DAY, toDay } from '../time';
import { recordFile, type Draft } from './records';

/** Few animals, days and IDs, so that records collide in every way that real ones do. */

const FIRST_DAY = toDay(2021, 1, 20);

const anyMinute = fc
  .tuple(fc.constantFrom(0, 1, 2, 3, 9, 15, 16, 45, 46, 130), fc.constantFrom(0, 0, 540, 900))
  .map(([day, time]) => (FIRST_DAY + day) * MINUTES_PER_DAY + time);

const LABELS = [
  ['Stray', 'STRAY', 'Owner Surrender', 'Foster', 'Treatment', 'Dispos Req', 'Code 9'],
  ['Adoption', 'adoption', 'Euthanasia', 'Return to Owner', 'Transfer', 'Disposal', 'Foster', 'Code 9'],
];

function anyRecord(kind: number, ids: readonly string[]): fc.Arbitrary<Draft> {
  return fc.record({
    kind: fc.constant(kind),
    animalId: fc.constantFrom(...ids),
    at: anyMinute,
    label: fc.constantFrom(...LABELS[kind]),
    subtype: kind === OUTCOME ? fc.constantFrom('', '', 'SNR', 'a "b", \\c') : fc.constant(''),
    recordId: fc.constantFrom('', '', '', ...ids.slice(0, 2).map((id) => `r${id}`)),
    namedIntakeAt: kind === OUTCOME ? fc.oneof(fc.constant(NONE), anyMinute) : fc.constant(NONE),
    animalType: fc.constantFrom('Dog', 'Kitten', 'Bat'),
    breed: fc.constantFrom('', 'Pit Bull', 'PIT BULL', 'NULL}', 'Siamese'),
    name: fc.constantFrom('', 'Chloé'),
    birthDay: fc.constantFrom(NONE, FIRST_DAY - 140, FIRST_DAY - 4000),
  });
}

export function anyFile(ids: readonly string[] = ['A', 'B', 'C', 'D', 'E', 'F']): fc.Arbitrary<RecordFile> {
  const [intake, outcome] = [anyRecord(INTAKE, ids), anyRecord(OUTCOME, ids)];
  const stay = fc.tuple(intake, outcome).map(([start, end]) => [start, { ...end, animalId: start.animalId }]);
  const length = { minLength: 1, maxLength: 14, size: 'max' } as const;
  const rows = fc.oneof(fc.array(fc.oneof(intake, outcome), length), fc.array(stay, length));
  return fc
    .tuple(rows, fc.constantFrom('main', 'main', 'main', 'other'))
    .map(([each, source]) => recordFile(each, source));
}

export const anyImports = fc.array(
  fc.record({ files: fc.array(anyFile(), { minLength: 1, maxLength: 2 }), retire: fc.boolean() }),
  { minLength: 1, maxLength: 4 },
);

export const anyChoice: fc.Arbitrary<LabelChoice> = fc.record({
  kind: fc.constantFrom('intake', 'outcome'),
  label: fc.constantFrom('Code 9', 'Foster', 'stray', 'Transfer'),
  subtype: fc.constantFrom(null, ''),
  category: fc.constantFrom('dead_on_arrival', 'movement', 'service', 'unclassified'),
});
