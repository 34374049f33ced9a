import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { KINDS } from '@/lib/domain/records';
import { calendarDate, dayOf, minuteOfDay } from '@/lib/domain/time';
import { nightsOf, sampleAnimals, SAMPLE_OPTIONS } from './animals';
import { sampleTexts, SAMPLE_FILE_NAMES } from './files';

describe('the sample files', () => {
  const { texts, counts } = sampleTexts(SAMPLE_OPTIONS);

  it.each(KINDS)('are what the generator gives: %ss', (kind) => {
    const committed = readFileSync(
      new URL(`../../data/sample/${SAMPLE_FILE_NAMES[kind]}`, import.meta.url),
      'utf8',
    );
    expect(committed.split(/\r?\n/)).toEqual(texts[kind].split('\n'));
  });

  it('have twelve cells in each row, and a row for each record, repeat and rejection', () => {
    const rows = KINDS.flatMap((kind) => texts[kind].trimEnd().split('\n').slice(1));
    expect(new Set(rows.map((row) => row.split(',').length))).toEqual(new Set([12]));
    expect(rows.length).toBe(counts.records + counts.repeated + counts.rejected);
    expect(Math.min(counts.repeated, counts.rejected)).toBeGreaterThan(0);
  });

  it('change with the seed', () => {
    expect(sampleTexts({ ...SAMPLE_OPTIONS, seed: 2 }).texts.intake === texts.intake).toBe(false);
  });
});

describe('the sample animals', () => {
  const animals = [...sampleAnimals(SAMPLE_OPTIONS)];
  const stays = animals.flatMap((animal) => animal.stays.map((stay) => ({ ...stay, animal })));
  const { span } = SAMPLE_OPTIONS;

  it('have about as many stays as were asked for', () => {
    expect(Math.abs(stays.length / SAMPLE_OPTIONS.stays - 1)).toBeLessThan(0.05);
  });

  it('never leave before the day they came, or come back before the day after', () => {
    expect(stays.filter((stay) => nightsOf(stay) < 0)).toEqual([]);
    const overlapping = animals.filter((animal) =>
      animal.stays.some((stay, i) => i > 0 && dayOf(stay.intake.at) <= dayOf(animal.stays[i - 1].outcome.at)),
    );
    expect(overlapping).toEqual([]);
  });

  it('have a kitten season and a long tail', () => {
    const catMonths = stays
      .filter(({ animal }) => animal.animalType === 'Cat')
      .map(({ intake }) => calendarDate(dayOf(intake.at)).month);
    const [february, may] = [2, 5].map((month) => catMonths.filter((other) => other === month).length);
    expect(may).toBeGreaterThan(2 * february);
    const nights = stays.map(nightsOf).sort((a, b) => a - b);
    expect(nights[Math.floor(nights.length * 0.99)]).toBeGreaterThan(10 * nights[nights.length >> 1]);
  });

  it.each<[string, (stay: (typeof stays)[number]) => boolean]>([
    ['in care before the records begin', ({ intake }) => dayOf(intake.at) < span.from],
    ['in care at the end', ({ outcome }) => dayOf(outcome.at) > span.to],
    ['with a lost intake', ({ intake }) => !intake.recorded && dayOf(intake.at) >= span.from],
    ['with a lost outcome', ({ outcome }) => !outcome.recorded && dayOf(outcome.at) <= span.to],
    ['stamped out before in', ({ intake, outcome }) => outcome.at < intake.at && minuteOfDay(outcome.at) > 0],
    ['with a date and no time', ({ outcome }) => minuteOfDay(outcome.at) === 0],
    ['returned after adoption', ({ intake }) => intake.category === 'adoption_return'],
    ['neutered in care', ({ intake, outcome }) => outcome.neutered && !intake.neutered],
    ['named in care', ({ intake, outcome }) => outcome.name !== intake.name],
    ['with an unknown label', ({ outcome }) => outcome.category === 'unclassified'],
  ])('include some %s', (_, matches) => {
    expect(stays.some(matches)).toBe(true);
  });
});
