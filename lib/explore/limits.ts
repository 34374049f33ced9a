export const MOST_MEASURES = 6;
export const MOST_DIMENSIONS = 2;
/** Enough for ten years of days in ten groups. More would be megabytes that nobody can read. */
export const MOST_FIGURES = 40_000;
