/**
 * The version of the way from staged records to what is stored of them: stays, dimensions, corrections and coverage.
 * Raise it with any change that would store something else for the same imports, such as a newly known label or a
 * changed rule. Each shelter is then rebuilt when its database is next opened.
 */
export const DERIVATION = 1;
