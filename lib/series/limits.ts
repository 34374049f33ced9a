export const SERIES_LIMITS = {
  /** The files of one upload, which are read whole. */
  bytes: 50_000_000,
  /** Rows times columns, in all the files of one upload. */
  cells: 2_000_000,
  /** Series in one upload's files, chosen or not. */
  found: 5000,
  /** Where the files hold more than this, none is taken until the admin picks it. */
  takenUnasked: 30,
  /** Values in one import, with the zeros between events. */
  values: 1_000_000,
  inShelter: 200,
  nameLength: 80,
  unitLength: 20,
  /** The first is that of the date reader. */
  firstYear: 1920,
  lastYear: 2100,
} as const;
