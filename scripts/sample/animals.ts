import { dayOf, toDay, MINUTES_PER_DAY, type Day, type DaySpan, type Minute } from '@/lib/domain/time';
import {
  adoptionDay,
  arrivalsOn,
  progressThrough,
  seasonOn,
  timeOn,
  INTAKE_HOURS,
  OUTCOME_HOURS,
} from './calendar';
import { Chance } from './chance';
import { conditionOnArrival, firstIntake, nextVisit, nightsUntil, outcomeOf } from './fate';
import { OUTCOME_LABELS, type SampleIntake, type SampleOutcome } from './labels';
import { PET_NAMES, SPECIES, type Species } from './species';

export interface SampleOptions {
  seed: number;
  /** Roughly how many stays the records hold. */
  stays: number;
  /** The days that the records cover. */
  span: DaySpan;
}

/** The shelter in `data/sample`. */
export const SAMPLE_OPTIONS: SampleOptions = {
  seed: 1,
  stays: 5800,
  span: { from: toDay(2021, 12, 1), to: toDay(2026, 11, 30) },
};

/** What may change about an animal while it is in care. */
export interface Moment {
  at: Minute;
  name: string;
  neutered: boolean;
  /** Whether the files hold it: not if it lies outside their span, or the export lost it. */
  recorded: boolean;
}

export interface TrueStay {
  intake: Moment & { category: SampleIntake; condition: string };
  outcome: Moment & { category: SampleOutcome; subtype: string };
}

export interface TrueAnimal {
  id: string;
  animalType: Species['animalType'];
  breed: string;
  color: string;
  sex: 'female' | 'male' | 'unknown';
  birthDay: Day;
  /** In order. Each has at least one recorded moment. */
  stays: TrueStay[];
}

/** The shelter runs for a year before its records begin, so that they open with animals in care. */
const LEAD_IN_DAYS = 365;
/** Stays for each new animal, with returns and those already in care on the first day. */
const STAYS_PER_ANIMAL = 1.11;

function ageOnArrival(species: Species, day: Day, chance: Chance): number {
  if (chance.happens(species.babies * Math.sqrt(seasonOn(day, species)))) return chance.between(7, 140);
  return Math.min(17 * 365, 185 + Math.floor(chance.longTailed(620, 0.7)));
}

function liveLife(id: string, species: Species, firstDay: Day, span: DaySpan, chance: Chance): TrueAnimal {
  const isPet = species.animalType === 'Dog' || species.animalType === 'Cat';
  const breed = chance.weighted(species.breeds);
  const birthDay = firstDay - ageOnArrival(species, firstDay, chance);
  const isGrown = firstDay - birthDay > 180;
  const stays: TrueStay[] = [];
  let intake = firstIntake(species, chance);
  let name = isPet && chance.happens(intake === 'stray' ? 0.25 : 0.9) ? chance.oneOf(PET_NAMES) : '';
  let neutered = isPet && isGrown && chance.happens(0.33);

  for (let day = firstDay; day <= span.to;) {
    const ageDays = day - birthDay;
    const condition = conditionOnArrival(ageDays, chance);
    const arrival = { species, breed, ageDays, intake, condition, progress: progressThrough(span, day) };
    const outcome = outcomeOf(arrival, chance);
    const ready = day + nightsUntil(outcome, arrival, chance);
    const lastDay = outcome === 'adoption' ? adoptionDay(ready, chance) : ready;
    const cameAt = timeOn(day, INTAKE_HOURS, chance);
    const leftAt = Math.max(cameAt + 20, timeOn(lastDay, OUTCOME_HOURS, chance));
    const came = { at: cameAt, name, neutered, recorded: day >= span.from, category: intake, condition };

    if (!name && !species.isWild && lastDay - day > 3 && chance.happens(0.8)) name = chance.oneOf(PET_NAMES);
    neutered ||= isPet && (outcome === 'adoption' || outcome === 'return_to_field') && chance.happens(0.96);
    const subtype = chance.oneOf<string>(OUTCOME_LABELS[outcome].subtypes);
    const left = { at: leftAt, name, neutered, recorded: lastDay <= span.to, category: outcome, subtype };
    if (lastDay >= span.from && (came.recorded || left.recorded)) stays.push({ intake: came, outcome: left });

    const next = nextVisit(outcome, species, chance);
    if (!next) break;
    intake = next.intake;
    day = lastDay + next.afterDays;
  }
  const sex = isPet ? chance.oneOf(['female', 'male'] as const) : 'unknown';
  const color = chance.oneOf(species.colors);
  return { id, animalType: species.animalType, breed: breed.name, color, sex, birthDay, stays };
}

export function nightsOf({ intake, outcome }: TrueStay): number {
  return dayOf(outcome.at) - dayOf(intake.at);
}

/**
 * Loses a record now and then, but only where the rest still tell the truth. A lost outcome shows only when the animal
 * comes back, and for more than a day: otherwise it reads as a stay that goes on.
 */
function loseRecords(stays: TrueStay[], chance: Chance): void {
  for (let i = 0; i < stays.length; i++) {
    const { intake, outcome } = stays[i];
    if (!intake.recorded || !outcome.recorded) continue;
    if (i + 1 < stays.length && nightsOf(stays[i + 1]) > 0 && chance.happens(0.03)) {
      outcome.recorded = false;
      i++;
    } else if (chance.happens(0.003)) intake.recorded = false;
  }
}

/** Clerks' clocks: a date with no time, or a same-day outcome stamped before its intake. No day changes. */
function misstamp(stay: TrueStay, chance: Chance): void {
  if (chance.happens(0.015)) stay.outcome.at = dayOf(stay.outcome.at) * MINUTES_PER_DAY;
  else if (nightsOf(stay) === 0 && chance.happens(0.04))
    stay.outcome.at = stay.intake.at - chance.between(5, 240);
}

/** Every animal of a synthetic shelter, one at a time, in order of first arrival. */
export function* sampleAnimals({ seed, stays, span }: SampleOptions): Generator<TrueAnimal> {
  const chance = new Chance(seed);
  const animalsPerDay = stays / STAYS_PER_ANIMAL / (span.to - span.from + 1);
  let serial = 100_000;
  for (let day = span.from - LEAD_IN_DAYS; day <= span.to; day++) {
    for (const species of SPECIES) {
      const expected = animalsPerDay * arrivalsOn(day, species, span) * (0.5 + chance.fraction());
      for (let left = Math.floor(expected + chance.fraction()); left > 0; left--) {
        const animal = liveLife(`S${++serial}`, species, day, span, chance);
        loseRecords(animal.stays, chance);
        for (const stay of animal.stays) misstamp(stay, chance);
        if (animal.stays.length > 0) yield animal;
      }
    }
  }
}
