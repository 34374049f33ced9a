/** What weather and statistics offices write for "not measured". */
import type { Draft } from './draft';

/** Nines as NOAA and NASA write them, and the Census Bureau's codes for an estimate that it withholds. */
const SURE = /^(-9{3,}(\.9+)?|-99\.9+|9999\.9|-([23568])\3{8})$/;
/** Each could be a true value, and is a code only where it stands far from all the others. */
const LIKELY = /^(-99|99\.99|999\.9+|9999\.99|9{4,})$/;

/** Takes them out of a series, and says so. */
export function dropPlaceholders(draft: Draft): void {
  const values = [...new Set(draft.points.map(({ value }) => value))];
  const isSure = (value: number): boolean => SURE.test(String(value));
  const isLikely = (value: number): boolean => LIKELY.test(String(value));
  const plain = values.filter((value) => !isSure(value) && !isLikely(value));
  const least = plain.reduce((one, other) => Math.min(one, other), Infinity);
  const most = plain.reduce((one, other) => Math.max(one, other), -Infinity);
  const standsApart = (code: number): boolean =>
    plain.length > 0 && (code < 0 ? least > code / 2 : most < code / 2);
  const codes = new Set(values.filter((value) => isSure(value) || (isLikely(value) && standsApart(value))));
  for (const code of codes) draft.notes.add(`${code} is taken to mean that nothing was measured.`);
  draft.points = draft.points.filter(({ value }) => !codes.has(value));
}
