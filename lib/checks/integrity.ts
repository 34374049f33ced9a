/** Keys, references and values. Each test gives a sentence for every kind of fault that it finds. */
import { DIMENSIONS, type DimensionName } from '@/lib/analytics/dimensions';
import type { Stays } from '@/lib/domain/stays';
import { formatCount } from '@/lib/format/numbers';
import type { Evidence, StayGroup } from './evidence';
import { mismatch } from './totals';

function found(counts: Record<string, number>): string[] {
  return Object.entries(counts).flatMap(([fault, count]) =>
    count > 0 ? `${fault}: ${formatCount(count)}.` : [],
  );
}

function staysWhere(groups: readonly StayGroup[], passes: (group: StayGroup) => boolean): number {
  return groups.filter(passes).reduce((sum, { stays }) => sum + stays, 0);
}

function repeatedAnimals({ length, numbers, texts }: Stays): Record<string, number> {
  const { animalKey, stayNumber } = numbers;
  const { source, animalId } = texts;
  const idSeen = new Uint8Array(source.values.length * animalId.values.length);
  const keySeen = new Uint8Array(animalKey.reduce((most, key) => Math.max(most, key), 0) + 1);
  let [ids, keys] = [0, 0];
  for (let row = 0; row < length; row++) {
    if (stayNumber[row] !== 1) continue;
    const id = animalId.codes[row] * source.values.length + source.codes[row];
    ids += idSeen[id];
    keys += keySeen[animalKey[row]];
    idSeen[id] = keySeen[animalKey[row]] = 1;
  }
  return { 'Animal IDs with a second key': ids, 'Keys given to a second animal': keys };
}

export function uniqueKeys({ snapshot, star }: Evidence): string[] {
  const versions = (which: 'firstVersions' | 'currentVersions'): number =>
    star.animals.reduce((sum, group) => sum + group[which], 0);
  return [
    ...found({ ...repeatedAnimals(snapshot), 'Labels that a dimension holds twice': star.repeatedLabels }),
    ...mismatch(
      'dim_animal',
      [versions('firstVersions'), 'animals'],
      [versions('currentVersions'), 'current versions'],
    ),
  ];
}

export function noOrphans({ star }: Evidence): string[] {
  return found({
    'Stays whose animal is not in dim_animal': star.staysWithoutAnimal,
    'Rows of dim_animal that no stay uses': star.animalsWithoutStay,
    'Stays whose label is not in its dimension': staysWhere(
      star.stays,
      ({ intake, outcome, lacksSubtype }) => intake === null || outcome === null || lacksSubtype,
    ),
    'Stays from an import that is missing or undone': staysWhere(
      star.stays,
      ({ lacksImport }) => lacksImport,
    ),
    'Days missing from dim_date': star.missingDates,
  });
}

function strangeValues<N extends DimensionName>(
  groups: readonly Record<N, string | null>[],
  names: readonly N[],
): string[] {
  return names.flatMap((name) =>
    [...new Set(groups.map((group) => group[name]))]
      .filter((value) => value && !Object.hasOwn(DIMENSIONS[name].names ?? {}, value))
      .map((value) => `“${value}” is not a value of ${name}.`),
  );
}

function fitsStatus({ status, intake, outcome, hasDays }: StayGroup): boolean {
  if (status === 'complete') return outcome !== '' && hasDays;
  const lacksIntake = status === 'intake_missing';
  return !hasDays && (intake === '') === lacksIntake && (outcome === '') !== lacksIntake;
}

export function allowedValues({ star }: Evidence): string[] {
  return [
    ...strangeValues(star.stays, ['status', 'age_group', 'intake', 'outcome']),
    ...strangeValues(star.animals, ['animal_type', 'sex', 'neutered']),
    ...found({
      'Stays with negative days': staysWhere(star.stays, ({ negative }) => negative),
      'Stays whose records do not fit their status': staysWhere(star.stays, (group) => !fitsStatus(group)),
    }),
  ];
}
