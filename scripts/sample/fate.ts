/** How an animal comes in, how it leaves, and how long that takes. */
import type { Chance } from './chance';
import type { SampleIntake, SampleOutcome } from './labels';
import type { Breed, Species } from './species';

export interface Arrival {
  species: Species;
  breed: Breed;
  ageDays: number;
  intake: SampleIntake;
  condition: string;
  /** How far through the records it comes, from 0 to 1: fewer are euthanised as the years pass, and waits grow. */
  progress: number;
}

const OLDEST_BABY_DAYS = 150;
const SENIOR_DAYS = 8 * 365;

export function firstIntake(species: Species, chance: Chance): SampleIntake {
  if (species.isWild) return 'wildlife';
  // prettier-ignore
  return chance.weighted<SampleIntake>([
    ['stray', 69], ['owner_surrender', 20], ['public_assist', 5], ['seized', 2.5], ['transfer_in', 3],
    ['euthanasia_request', 0.5],
  ]);
}

export function conditionOnArrival(ageDays: number, chance: Chance): string {
  // prettier-ignore
  return chance.weighted([
    ['Normal', 85], ['Injured', 6], ['Sick', 5], ['Dead', 0.5],
    ['Nursing', ageDays < 42 ? 60 : 0], ['Aged', ageDays > SENIOR_DAYS ? 15 : 0],
  ]);
}

export function outcomeOf(arrival: Arrival, chance: Chance): SampleOutcome {
  const { species, intake, condition, ageDays, progress } = arrival;
  if (condition === 'Dead') return 'dead_on_arrival';
  if (intake === 'euthanasia_request') return chance.happens(0.8) ? 'euthanasia' : 'transfer';
  // prettier-ignore
  if (species.isWild) return chance.weighted<SampleOutcome>([['euthanasia', 55], ['transfer', 38], ['died', 7]]);

  const isBaby = ageDays <= OLDEST_BABY_DAYS;
  const isStray = intake === 'stray';
  const frailty = condition === 'Normal' ? 1 : 5;
  const soughtByOwner = intake === 'public_assist' ? 150 : isStray || intake === 'seized' ? 34 : 2;
  return chance.weighted<SampleOutcome>([
    ['adoption', (isBaby ? 62 : 44) + 10 * progress],
    ['return_to_owner', soughtByOwner * (species.animalType === 'Dog' ? 1 : 0.16) * (isBaby ? 0.1 : 1)],
    ['transfer', 24 - 6 * progress],
    ['return_to_field', species.animalType === 'Cat' && isStray && !isBaby ? 24 : 0],
    ['euthanasia', (5 - 2.5 * progress) * frailty],
    ['died', (isBaby ? 1.2 : 0.4) * frailty],
    ['lost', 0.15],
    ['unclassified', 0.3],
  ]);
}

const MEDIAN_NIGHTS: Record<Exclude<SampleOutcome, 'adoption'>, number> = {
  return_to_owner: 1.8,
  transfer: 4.5,
  return_to_field: 2.5,
  euthanasia: 2.5,
  died: 6,
  lost: 20,
  dead_on_arrival: 0,
  unclassified: 8,
};

export function nightsUntil(outcome: SampleOutcome, arrival: Arrival, chance: Chance): number {
  const { species, breed, ageDays, progress } = arrival;
  if (outcome !== 'adoption') {
    return Math.floor(chance.longTailed(MEDIAN_NIGHTS[outcome] * (species.isWild ? 0.15 : 1), 0.7));
  }
  const byAge = ageDays <= OLDEST_BABY_DAYS ? 0.55 : ageDays > SENIOR_DAYS ? 1.8 : 1;
  const median = species.medianNightsToAdoption * breed.wait * byAge * (0.85 + 0.3 * progress);
  const untilWeaned = Math.max(0, 56 - ageDays);
  const strayHold = arrival.intake === 'stray' ? 3 : 0;
  return Math.max(untilWeaned, strayHold) + Math.floor(chance.longTailed(median, 0.55));
}

/** Whether, why and after how many days it comes back. Never on the day it left, which no file could tell apart. */
export function nextVisit(
  outcome: SampleOutcome,
  species: Species,
  chance: Chance,
): { intake: SampleIntake; afterDays: number } | null {
  const roaming = species.animalType === 'Dog' ? 1 : 0.45;
  if (outcome === 'adoption' && chance.happens(0.1 * roaming)) {
    return { intake: 'adoption_return', afterDays: 1 + Math.floor(chance.longTailed(12, 0.6)) };
  }
  const wentHome = outcome === 'adoption' || outcome === 'return_to_owner';
  if (!wentHome || !chance.happens((outcome === 'adoption' ? 0.07 : 0.18) * roaming)) return null;
  return { intake: chance.happens(0.75) ? 'stray' : 'owner_surrender', afterDays: chance.between(10, 600) };
}
