import { calendarDate, fiscalYearOf, isoDay, parseIsoDay, weekdayOf, type Day } from '@/lib/domain/time';
import {
  AGE_GROUP_NAMES,
  ANIMAL_TYPE_NAMES,
  INTAKE_NAMES,
  NEUTERED_NAMES,
  OUTCOME_NAMES,
  SEX_NAMES,
  STATUS_NAMES,
} from '@/lib/domain/vocabulary';
import { formatDay, MONTH_NAMES } from '@/lib/format/dates';
import { OTHERS, type Value } from './query';

export interface Dimension {
  label: string;
  description: string;
  /** Whether its value comes from the date or time by which a measure is dated. */
  time: boolean;
  /** A period happens once, like 2024; a cycle comes round, like Monday. */
  calendar?: { kind: 'period' | 'cycle'; valueOn: (day: Day, fiscalYearStart: number) => string | number };
  /** All its values, in order, with their names for readers. Unset where the shelter's files decide them. */
  names?: Readonly<Record<string, string>>;
  /** How a value of a time dimension is written. */
  written?: { example: string; read: (text: string) => string | number | null };
  show?: (value: string) => string;
  /** It says how a stay ended, which leaves rates without meaning. */
  picksOutcome?: boolean;
  blankName?: string;
}

const WEEKDAYS = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');

/** Each band of `stay_length` with its longest stay. */
export const STAY_LENGTH_BANDS = [
  { value: '0', name: 'Same day', mostDays: 0 },
  { value: '1-3', name: '1 to 3 days', mostDays: 3 },
  { value: '4-7', name: '4 to 7 days', mostDays: 7 },
  { value: '8-14', name: '8 to 14 days', mostDays: 14 },
  { value: '15-30', name: '15 to 30 days', mostDays: 30 },
  { value: '31-60', name: '31 to 60 days', mostDays: 60 },
  { value: '61-90', name: '61 to 90 days', mostDays: 90 },
  { value: '91-180', name: '91 to 180 days', mostDays: 180 },
  { value: '181-365', name: '181 to 365 days', mostDays: 365 },
  { value: 'over-365', name: 'Over a year', mostDays: Infinity },
] as const;

function wholeNumber(least: number, most: number, example: string): Dimension['written'] {
  return {
    example,
    read: (text) => (/^\d{1,4}$/.test(text) && +text >= least && +text <= most ? Number(text) : null),
  };
}

function matching(pattern: RegExp, example: string): Dimension['written'] {
  return { example, read: (text) => (pattern.test(text) ? text.toUpperCase() : null) };
}

function showMonth(month: string): string {
  return `${MONTH_NAMES[Number(month.slice(5, 7)) - 1].slice(0, 3)} ${month.slice(0, 4)}`;
}

function showDay(day: string): string {
  return formatDay(parseIsoDay(day) ?? NaN);
}

const declared = {
  year: {
    label: 'Year',
    description: 'The calendar year.',
    time: true,
    calendar: { kind: 'period', valueOn: (day) => calendarDate(day).year },
    written: wholeNumber(1000, 9999, '2024'),
  },
  fiscal_year: {
    label: 'Fiscal year',
    description:
      'Named by the year in which it ends. It starts in October unless the shelter sets another month.',
    time: true,
    calendar: { kind: 'period', valueOn: fiscalYearOf },
    written: wholeNumber(1000, 9999, '2024'),
    show: (year) => `FY ${year}`,
  },
  quarter: {
    label: 'Quarter',
    description: 'The quarter of the calendar year.',
    time: true,
    calendar: {
      kind: 'period',
      valueOn: (day) => `${calendarDate(day).year}-Q${Math.ceil(calendarDate(day).month / 3)}`,
    },
    written: matching(/^\d{4}-Q[1-4]$/i, '2024-Q2'),
    show: (quarter) => `${quarter.slice(5)} ${quarter.slice(0, 4)}`,
  },
  month: {
    label: 'Month',
    description: 'One month of one year.',
    time: true,
    calendar: { kind: 'period', valueOn: (day) => isoDay(day).slice(0, 7) },
    written: matching(/^\d{4}-(0[1-9]|1[0-2])$/, '2024-06'),
    show: showMonth,
  },
  week: {
    label: 'Week',
    description: 'Monday to Sunday, named by its Monday.',
    time: true,
    calendar: { kind: 'period', valueOn: (day) => isoDay(day - weekdayOf(day) + 1) },
    written: {
      example: '2024-06-03, a Monday',
      read: (text) => (weekdayOf(parseIsoDay(text) ?? 0) === 1 ? text : null),
    },
    show: (monday) => `Week of ${showDay(monday)}`,
  },
  day: {
    label: 'Day',
    description: "One day, by the shelter's own clock.",
    time: true,
    calendar: { kind: 'period', valueOn: isoDay },
    written: { example: '2024-06-30', read: (text) => (parseIsoDay(text) === null ? null : text) },
    show: showDay,
  },
  month_of_year: {
    label: 'Month of the year',
    description: 'January to December, with all years together.',
    time: true,
    calendar: { kind: 'cycle', valueOn: (day) => calendarDate(day).month },
    written: wholeNumber(1, 12, '1 to 12'),
    show: (month) => MONTH_NAMES[Number(month) - 1],
  },
  weekday: {
    label: 'Weekday',
    description: 'The day of the week. Monday is 1.',
    time: true,
    calendar: { kind: 'cycle', valueOn: weekdayOf },
    written: wholeNumber(1, 7, '1 (Monday) to 7'),
    show: (weekday) => WEEKDAYS[Number(weekday) - 1],
  },
  hour: {
    label: 'Hour',
    description: 'The hour of the day. Midnight exactly is a date without a time, and has no hour.',
    time: true,
    written: wholeNumber(0, 23, '0 to 23'),
    show: (hour) => `${Number(hour) % 12 || 12} ${Number(hour) < 12 ? 'am' : 'pm'}`,
    blankName: 'No time',
  },
  animal_type: {
    label: 'Animal type',
    description: 'Puppies are dogs and kittens are cats. Any type that is not listed is Other.',
    time: false,
    names: ANIMAL_TYPE_NAMES,
  },
  breed: { label: 'Breed', description: 'As the shelter wrote it at intake.', time: false },
  color: { label: 'Color', description: 'As the shelter wrote it at intake.', time: false },
  sex: { label: 'Sex', description: 'Female, male or unknown, at intake.', time: false, names: SEX_NAMES },
  neutered: {
    label: 'Spayed or neutered',
    description: 'Whether the animal was spayed or neutered when it came in.',
    time: false,
    names: NEUTERED_NAMES,
  },
  age_group: {
    label: 'Age at intake',
    description:
      'From the birth date, or else from an age column. Where the day of intake is not known, the age on leaving.',
    time: false,
    names: AGE_GROUP_NAMES,
  },
  condition: { label: 'Condition', description: 'Health at intake, as the shelter wrote it.', time: false },
  intake: {
    label: 'Kind of intake',
    description: "Why the animal came in: the category of the shelter's own label.",
    time: false,
    names: INTAKE_NAMES,
    blankName: 'No intake record',
  },
  intake_label: { label: 'Intake label', description: "The shelter's own word for the intake.", time: false },
  outcome: {
    label: 'Outcome',
    description: "How the animal left: the category of the shelter's own label and subtype.",
    time: false,
    names: OUTCOME_NAMES,
    picksOutcome: true,
    blankName: 'No outcome record',
  },
  outcome_label: {
    label: 'Outcome label',
    description: "The shelter's own word for the outcome.",
    time: false,
    picksOutcome: true,
  },
  outcome_subtype: {
    label: 'Outcome subtype',
    description: "The shelter's own detail of the outcome.",
    time: false,
    picksOutcome: true,
  },
  status: {
    label: 'Status of the stay',
    description: 'Whether the stay is complete, still open, or lacks one of its two records.',
    time: false,
    names: STATUS_NAMES,
  },
  stay_length: {
    label: 'Length of stay',
    description: 'The nights of a complete stay, in bands.',
    time: false,
    names: Object.fromEntries(STAY_LENGTH_BANDS.map(({ value, name }) => [value, name])),
    blankName: 'Not a complete stay',
  },
  source: {
    label: 'Source',
    description: 'The records system that a stay came from. Each has its own animal IDs.',
    time: false,
  },
} satisfies Record<string, Dimension>;

export type DimensionName = keyof typeof declared;
export const DIMENSIONS: Record<DimensionName, Dimension> = declared;
export const DIMENSION_NAMES = Object.keys(declared) as DimensionName[];

/** A value as readers see it. */
export function valueLabel(name: DimensionName, value: Value): string {
  const { names, show, blankName } = DIMENSIONS[name];
  if (value === null) return blankName ?? 'Not recorded';
  if (value === OTHERS) return 'All others';
  return names?.[value] ?? show?.(String(value)) ?? String(value);
}
