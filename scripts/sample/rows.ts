/** An animal's records as lines in Austin's archive layout. No value holds a comma or a quote, so none is quoted. */
import { dayOf, isoDay, minuteOfDay, type Day, type Minute } from '@/lib/domain/time';
import type { Moment, TrueAnimal, TrueStay } from './animals';
import type { Chance } from './chance';
import { INTAKE_LABELS, OUTCOME_LABELS } from './labels';

export const HEADERS = {
  intake:
    'Animal ID,Name,DateTime,MonthYear,Found Location,Intake Type,Intake Condition,Animal Type,Sex upon Intake,Age upon Intake,Breed,Color',
  outcome:
    'Animal ID,Date of Birth,Name,DateTime,MonthYear,Outcome Type,Outcome Subtype,Animal Type,Sex upon Outcome,Age upon Outcome,Breed,Color',
};

const DISTRICTS = ['North', 'South', 'East', 'West'];
const ODD_BIRTH_DATES = ['unknown', '2099-01-01', '0000-00-00'];
const AGE_UNITS = [
  ['year', 365.25],
  ['month', 30.5],
  ['week', 7],
  ['day', 1],
] as const;

// Writing dates is most of the work on a large shelter, and there are only some thousands of them.
const writtenDays = new Map<Day, string>();

function dayText(day: Day): string {
  let text = writtenDays.get(day);
  if (text === undefined) writtenDays.set(day, (text = isoDay(day)));
  return text;
}

function twoDigits(value: number): string {
  return value < 10 ? `0${value}` : `${value}`;
}

/** `01/03/2019 04:19:00 PM` */
function intakeTime(at: Minute): string {
  const day = dayText(dayOf(at));
  const hour = Math.floor(minuteOfDay(at) / 60);
  const clock = `${twoDigits(hour % 12 || 12)}:${twoDigits(minuteOfDay(at) % 60)}:00 ${hour < 12 ? 'AM' : 'PM'}`;
  return `${day.slice(5, 7)}/${day.slice(8)}/${day.slice(0, 4)} ${clock}`;
}

/** `2019-01-03T16:19:00`. Austin gives a date without a time a summer offset, all year round. */
function outcomeTime(at: Minute): string {
  const minute = minuteOfDay(at);
  const clock = `${twoDigits(Math.floor(minute / 60))}:${twoDigits(minute % 60)}:00`;
  return `${dayText(dayOf(at))}T${clock}${minute === 0 ? '-05:00' : ''}`;
}

function monthYear(at: Minute): string {
  const day = dayText(dayOf(at));
  return `${day.slice(5, 7)}-${day.slice(0, 4)}`;
}

function ageText(days: number): string {
  const [unit, length] = AGE_UNITS.find((choice) => days >= choice[1]) ?? AGE_UNITS[3];
  const count = Math.floor(days / length);
  return `${count} ${unit}${count === 1 ? '' : 's'}`;
}

function sexText({ sex }: TrueAnimal, { neutered }: Moment): string {
  if (sex === 'unknown') return 'Unknown';
  if (sex === 'male') return neutered ? 'Neutered Male' : 'Intact Male';
  return neutered ? 'Spayed Female' : 'Intact Female';
}

function description(animal: TrueAnimal, moment: Moment): string {
  const age = ageText(dayOf(moment.at) - animal.birthDay);
  return `${animal.animalType},${sexText(animal, moment)},${age},${animal.breed},${animal.color}`;
}

function asTyped(label: string, chance: Chance): string {
  return chance.happens(0.01) ? label.toUpperCase() : label;
}

/** The cells after the animal ID, split around the time, so that a spoilt copy can change either. */
export interface Row {
  id: string;
  beforeTime: string;
  time: string;
  afterTime: string;
}

export function intakeRow(animal: TrueAnimal, { intake }: TrueStay, chance: Chance): Row {
  const found = intake.category === 'stray' ? chance.oneOf(DISTRICTS) : '';
  const label = asTyped(INTAKE_LABELS[intake.category], chance);
  return {
    id: animal.id,
    beforeTime: intake.name,
    time: intakeTime(intake.at),
    afterTime: `${monthYear(intake.at)},${found},${label},${intake.condition},${description(animal, intake)}`,
  };
}

export function outcomeRow(animal: TrueAnimal, { outcome }: TrueStay, chance: Chance): Row {
  const born = chance.happens(0.002) ? chance.oneOf(ODD_BIRTH_DATES) : dayText(animal.birthDay);
  const label = asTyped(OUTCOME_LABELS[outcome.category].label, chance);
  return {
    id: animal.id,
    beforeTime: `${born},${outcome.name}`,
    time: outcomeTime(outcome.at),
    afterTime: `${monthYear(outcome.at)},${label},${outcome.subtype},${description(animal, outcome)}`,
  };
}

export function lineOf({ id, beforeTime, time, afterTime }: Row): string {
  return `${id},${beforeTime},${time},${afterTime}\n`;
}
