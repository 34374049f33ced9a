/** The `analytics` views as PostgreSQL makes them. */
import { selectDeclared } from '@/lib/warehouse/table';
import { TABLE_NAMES, TABLES, type BaseTableName } from '@/lib/warehouse/tables';

/**
 * The shelters that the asking role may see: all for one that can read the tables anyway, and else those of
 * the reader roles that it holds. It rests on who is connected, and on nothing that a session can set.
 */
export const READABLE_SHELTERS = `
  SELECT id, slug AS shelter, name, synthetic, time_zone, fiscal_year_start
  FROM homeward.shelter
  WHERE has_table_privilege('homeward.fact_stay'::regclass, 'SELECT')
     OR id IN (SELECT shelter_id FROM homeward.analytics_reader JOIN pg_catalog.pg_roles ON rolname = role
               WHERE pg_has_role(oid, 'USAGE'))`;

/**
 * The same rows, of which the planner now expects ten. It takes a table too small ever to be analyzed for
 * hundreds of rows, multiplies those by spans and days, and then compiles a mart for longer than it runs.
 */
function few(rows: string): string {
  return `unnest(ARRAY(${rows}))`;
}

const FEW_SHELTERS = `${few('SELECT r FROM homeward.readable_shelter r')} AS h`;
const OWN_COVERAGE = 'FROM homeward.shelter_coverage WHERE shelter_id = h.id';

const FROM_STAR: Record<BaseTableName, string> = {
  shelters: `
    SELECT h.*, date 'epoch' + (SELECT first_day ${OWN_COVERAGE}) AS first_day,
           date 'epoch' + (SELECT last_day ${OWN_COVERAGE}) AS last_day
    FROM ${FEW_SHELTERS}`,
  // Left joins, which the planner leaves out when a query needs none of their columns.
  stays: `
    SELECT h.shelter, a.source, a.animal_id, s.stay_number, a.name, a.animal_type, a.breed, a.color, a.sex,
           a.neutered, s.birth_date, s.age_group, s.condition, s.status, s.arrived_dead, s.returned,
           s.intake_at, s.intake_at AS intake_date, i.category AS intake, i.label AS intake_label,
           s.outcome_at, s.outcome_at AS outcome_date, o.category AS outcome, o.label AS outcome_label,
           u.subtype AS outcome_subtype, CASE WHEN o.category <> 'dead_on_arrival' THEN s.days END AS days
    FROM homeward.readable_shelter h
    JOIN homeward.fact_stay s ON s.shelter_id = h.id
    LEFT JOIN homeward.dim_animal a
      ON (a.shelter_id, a.animal_key, a.version) = (s.shelter_id, s.animal_key, s.animal_version)
    LEFT JOIN homeward.dim_intake_type i ON (i.shelter_id, i.key) = (s.shelter_id, s.intake_type_key)
    LEFT JOIN homeward.dim_outcome_type o ON (o.shelter_id, o.key) = (s.shelter_id, s.outcome_type_key)
    LEFT JOIN homeward.dim_outcome_subtype u ON (u.shelter_id, u.key) = (s.shelter_id, s.outcome_subtype_key)`,
  coverage: `
    SELECT h.shelter, span->>'source' AS source, span->>'kind' AS kind,
           date 'epoch' + (span->>'first_day')::integer AS first_day,
           date 'epoch' + (span->>'last_day')::integer AS last_day
    FROM ${FEW_SHELTERS}, ${few(`SELECT jsonb_array_elements(spans) ${OWN_COVERAGE}`)} AS span`,
  context_series: `
    SELECT h.shelter, d.key AS series, d.name, nullif(d.unit, '') AS unit, d.grain, d.rule, d.synthetic,
           f.date AS "day", f.value
    FROM homeward.readable_shelter h
    JOIN homeward.dim_series d ON d.shelter_id = h.id
    JOIN homeward.fact_series f ON (f.shelter_id, f.series_key) = (d.shelter_id, d.key)`,
};

/** Ends the comment of each of our views, which tells it from an analyst's own. */
export const MARK = 'Made by Homeward.';

function literal(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

export interface ViewDefinition {
  name: string;
  /** Each is a name and a type, as the catalog writes them. */
  columns: string[];
  statements: string;
}

export function viewDefinitions(): ViewDefinition[] {
  return TABLE_NAMES.map((name) => {
    const table = TABLES[name];
    const columns = Object.entries(table.columns);
    // Without the barrier, a reader's own condition could run on another shelter's rows and show them in an error.
    const body = table.sql
      ? `AS ${selectDeclared(table, table.sql)}`
      : `WITH (security_barrier) AS ${selectDeclared(table, FROM_STAR[name as BaseTableName])}`;
    return {
      name,
      columns: columns.map(([column, { type }]) => `${column} ${type}`),
      statements: [
        `CREATE OR REPLACE VIEW analytics.${name} ${body}`,
        `COMMENT ON VIEW analytics.${name} IS ${literal(`One row is ${table.row}. ${MARK}`)}`,
        ...columns.map(
          ([column, { description }]) =>
            `COMMENT ON COLUMN analytics.${name}."${column}" IS ${literal(description)}`,
        ),
      ].join(';\n'),
    };
  });
}

export const ALL_VIEWS = TABLE_NAMES.map((name) => `analytics.${name}`).join(', ');

export function grantViews(role: string): string[] {
  return [`GRANT USAGE ON SCHEMA analytics TO ${role}`, `GRANT SELECT ON ${ALL_VIEWS} TO ${role}`];
}
