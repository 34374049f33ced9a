import { context_series, coverage, shelters, stays } from './base-tables';
import { daily_population } from './daily-population';
import { animals, dates, intake_types, outcome_subtypes, outcome_types } from './dimension-tables';
import {
  mart_adoptions_by_type,
  mart_in_and_out_by_year,
  mart_intakes_by_month,
  mart_stay_by_breed,
  mart_stay_by_type,
  mart_stay_by_year,
} from './marts';
import type { WarehouseTable } from './table';

export const BASE_TABLES = { shelters, stays, coverage, context_series };

const declared = {
  ...BASE_TABLES,
  dates,
  animals,
  intake_types,
  outcome_types,
  outcome_subtypes,
  daily_population,
  mart_stay_by_type,
  mart_stay_by_breed,
  mart_stay_by_year,
  mart_in_and_out_by_year,
  mart_intakes_by_month,
  mart_adoptions_by_type,
};

export type BaseTableName = keyof typeof BASE_TABLES;
export type TableName = keyof typeof declared;

/** Each comes after those that it is derived from. */
export const TABLES: Record<TableName, WarehouseTable> = declared;
export const TABLE_NAMES = Object.keys(declared) as TableName[];
