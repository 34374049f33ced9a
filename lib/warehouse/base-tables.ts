/** The tables that cannot be derived: PostgreSQL reads them from the star schema, and others from a snapshot. */
import { DIMENSIONS, type DimensionName } from '@/lib/analytics/dimensions';
import { RETURN_DAYS } from '@/lib/domain/stays';
import {
  boolean,
  date,
  integer,
  real,
  shelter,
  text,
  timestamp,
  type WarehouseColumn,
  type WarehouseTable,
} from './table';

/** A column that holds what the query's dimension of that name does. */
export function dimension(name: DimensionName): WarehouseColumn {
  const { description, names } = DIMENSIONS[name];
  return text(names ? `${description} One of ${Object.keys(names).join(', ')}.` : description);
}

export const shelters = {
  row: 'a shelter',
  columns: {
    shelter,
    name: text('Its full name.'),
    synthetic: boolean('Whether its records are generated, and of no real animal.'),
    time_zone: text('The zone of its wall clock, by which all its times are given.'),
    fiscal_year_start: integer('The month in which its fiscal year starts, 1 to 12.'),
    first_day: date('The first day of any stay.'),
    last_day: date('The last day of any stay.'),
  },
} satisfies WarehouseTable;

export const stays = {
  row: 'one visit of an animal: an intake, an outcome, or both',
  columns: {
    shelter,
    source: dimension('source'),
    animal_id: text("The shelter's own ID. With the source, it names an animal."),
    stay_number: integer('Counts from 1 for each animal.'),
    name: text("The animal's name."),
    animal_type: dimension('animal_type'),
    breed: dimension('breed'),
    color: dimension('color'),
    sex: dimension('sex'),
    neutered: dimension('neutered'),
    birth_date: date('As given, or else counted back from an age.'),
    age_group: dimension('age_group'),
    condition: dimension('condition'),
    status: dimension('status'),
    intake_at: timestamp("By the shelter's clock. Midnight exactly is a date without a time."),
    intake_date: date(
      'The day of intake_at. An outcome can name it though no intake is on record, so count intakes by intake.',
    ),
    intake: dimension('intake'),
    intake_label: dimension('intake_label'),
    outcome_at: timestamp("By the shelter's clock. Null where there is no outcome."),
    outcome_date: date('The day of outcome_at.'),
    outcome: dimension('outcome'),
    outcome_label: dimension('outcome_label'),
    outcome_subtype: dimension('outcome_subtype'),
    days: integer(
      'The nights of a complete stay: 0 on the same day. Null for any other, and for an animal dead on arrival.',
    ),
    arrived_dead: boolean("Whether the intake's category or condition says that the animal was dead."),
    returned: boolean(
      `Whether it ended in an adoption that a surrender or a return followed within ${RETURN_DAYS} days.`,
    ),
  },
} satisfies WarehouseTable;

export const coverage = {
  row: "an unbroken run of days that a source's files speak for",
  columns: {
    shelter,
    source: dimension('source'),
    kind: text(
      'intakes or outcomes: those records are on file. window: both are. census: this source gives the count of animals in care.',
    ),
    first_day: date('Its first day.'),
    last_day: date('Its last day.'),
  },
} satisfies WarehouseTable;

export const context_series = {
  row: 'one context series, such as rainfall, in one day, month or year. A missing value has no row',
  columns: {
    shelter,
    series: text('Its name in lower case with underscores.'),
    name: text('Its name for readers.'),
    unit: text('Null where it has none.'),
    grain: text('The length of its periods: day, month or year.'),
    rule: text('How it rolls up: sum, mean, min, max or last.'),
    synthetic: boolean('Whether it is generated.'),
    day: date("The period's first day."),
    value: real('Its value in the period.'),
  },
} satisfies WarehouseTable;
