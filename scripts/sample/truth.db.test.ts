import { expect, it } from 'vitest';
import type { DimensionName } from '@/lib/analytics/dimensions';
import type { MeasureName } from '@/lib/analytics/measures';
import { runQuery } from '@/lib/analytics/run-query';
import { commitImport, planImport } from '@/lib/db/imports/import';
import { loadSnapshot } from '@/lib/db/snapshots';
import { uniqueSlug } from '@/lib/db/testing/unique-slug';
import { KINDS } from '@/lib/domain/records';
import { DEFAULT_SETTINGS } from '@/lib/domain/settings';
import { calendarDate, dayOf } from '@/lib/domain/time';
import { readFiles } from '@/lib/ingest/read-files';
import { nightsOf, sampleAnimals, SAMPLE_OPTIONS, type TrueAnimal, type TrueStay } from './animals';
import { sampleTexts, SAMPLE_FILE_NAMES } from './files';

type Stay = TrueStay & { animal: TrueAnimal };

function statusOf({ intake, outcome }: Stay): string {
  if (!intake.recorded) return 'intake_missing';
  if (outcome.recorded) return 'complete';
  return dayOf(outcome.at) > SAMPLE_OPTIONS.span.to ? 'in_care' : 'outcome_missing';
}

/** `figure` of the stays under each key. */
function tabulate(
  stays: Stay[],
  keyOf: (stay: Stay) => unknown[],
  figure = (group: Stay[]): number => group.length,
): Record<string, unknown> {
  const groups: Record<string, Stay[]> = {};
  for (const stay of stays) (groups[keyOf(stay).join()] ??= []).push(stay);
  return Object.fromEntries(
    Object.entries(groups).map(([key, group]) => [key, expect.closeTo(figure(group), 9)]),
  );
}

function meanNights(stays: Stay[]): number {
  return stays.reduce((sum, stay) => sum + nightsOf(stay), 0) / stays.length;
}

it.each([1, 2, 3, 4])('the import and the query find the true stays of seed %i', async (seed) => {
  const options = { ...SAMPLE_OPTIONS, seed };
  const { texts, counts } = sampleTexts(options);
  const inputs = KINDS.map((kind) => ({ name: SAMPLE_FILE_NAMES[kind], bytes: Buffer.from(texts[kind]) }));
  const files = await readFiles(inputs, { ...DEFAULT_SETTINGS, now: new Date('2026-12-15') });
  const plan = await planImport({ slug: uniqueSlug() }, { files });
  const snapshot = await loadSnapshot((await commitImport(plan, { actor: 'test', origin: 'cli' })).shelter);
  expect(plan.report).toMatchObject({
    rejected: counts.rejected,
    records: { new: counts.records, repeated: counts.repeated, setAside: 0 },
  });

  function found(measure: MeasureName, ...by: DimensionName[]): Record<string, unknown> {
    const groups = runQuery(snapshot, { measures: [measure], by });
    return Object.fromEntries(
      groups.map(({ keys, figures }) => [by.map((name) => keys[name]).join(), figures[measure].value]),
    );
  }
  const stays = [...sampleAnimals(options)].flatMap((animal) =>
    animal.stays.map((stay) => ({ ...stay, animal })),
  );
  const cameIn = stays.filter(({ intake }) => intake.recorded);
  const wentOut = stays.filter(({ outcome }) => outcome.recorded);
  const complete = stays.filter(
    (stay) => statusOf(stay) === 'complete' && stay.outcome.category !== 'dead_on_arrival',
  );
  const yearOf = (at: number): number => calendarDate(dayOf(at)).year;

  expect(found('stays', 'status', 'sex')).toEqual(
    tabulate(stays, (stay) => [statusOf(stay), stay.animal.sex]),
  );
  expect(found('intakes', 'year', 'intake')).toEqual(
    tabulate(cameIn, ({ intake }) => [yearOf(intake.at), intake.category]),
  );
  expect(found('outcomes', 'year', 'outcome')).toEqual(
    tabulate(wentOut, ({ outcome }) => [yearOf(outcome.at), outcome.category]),
  );
  expect(found('avg_days', 'animal_type', 'breed')).toEqual(
    tabulate(complete, ({ animal }) => [animal.animalType, animal.breed], meanNights),
  );
});
