export interface TableDeclaration {
  layer: 'staging' | 'star' | 'snapshot';
  label: string;
  /** What one row is. */
  row: string;
  /** The tables that it is worked out from. `staged_import` is filled from the files. */
  from: readonly string[];
}

const RECORDS = ['staged_import', 'import_undo', 'label_choice'] as const;
const SERIES = ['staged_import', 'import_undo'] as const;

/** The tables between the files and the figures. Each comes after those that it is worked out from. */
export const LINEAGE_TABLES = {
  staged_import: {
    layer: 'staging',
    label: 'Imports',
    row: 'one import, with every record as it was read',
    from: [],
  },
  import_undo: { layer: 'staging', label: 'Undos', row: 'one import that was taken back', from: [] },
  label_choice: {
    layer: 'staging',
    label: 'Label choices',
    row: 'an admin’s choice of a category for a label',
    from: [],
  },
  fact_stay: {
    layer: 'star',
    label: 'Stays',
    row: 'one stay: an intake, an outcome, or both',
    from: RECORDS,
  },
  dim_animal: {
    layer: 'star',
    label: 'Animals',
    row: 'one version of an animal’s description',
    from: RECORDS,
  },
  dim_intake_type: {
    layer: 'star',
    label: 'Intake labels',
    row: 'one intake label, with its category',
    from: RECORDS,
  },
  dim_outcome_type: {
    layer: 'star',
    label: 'Outcome labels',
    row: 'one outcome label in one category',
    from: RECORDS,
  },
  dim_outcome_subtype: {
    layer: 'star',
    label: 'Outcome subtypes',
    row: 'one outcome subtype',
    from: RECORDS,
  },
  dim_date: {
    layer: 'star',
    label: 'Days',
    row: 'one day. All shelters share it, and the count is of the days that this one’s stays span',
    from: ['staged_import'],
  },
  dim_animal_corrected: {
    layer: 'star',
    label: 'Corrected descriptions',
    row: 'a description that a later import corrected. The animal’s page shows it',
    from: RECORDS,
  },
  dim_series: { layer: 'star', label: 'Context series', row: 'one series, such as rainfall', from: SERIES },
  fact_series: {
    layer: 'star',
    label: 'Series values',
    row: 'one series in one day, month or year',
    from: SERIES,
  },
  snapshot: {
    layer: 'snapshot',
    label: 'Stays in memory',
    row: 'one stay with its animal and labels. Every figure is counted from it',
    from: ['fact_stay', 'dim_animal', 'dim_intake_type', 'dim_outcome_type', 'dim_outcome_subtype'],
  },
} as const satisfies Record<string, TableDeclaration>;

export type LineageTable = keyof typeof LINEAGE_TABLES;
