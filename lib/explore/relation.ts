import { countOf } from '@/lib/format/numbers';
import type { Grid } from './grid';

const LEAST_POINTS = 8;

/** Pearson's. Null where either side never changes. */
export function correlation(points: readonly (readonly [number, number])[]): number | null {
  const [meanX, meanY] = [0, 1].map(
    (side) => points.reduce((sum, point) => sum + point[side], 0) / points.length,
  );
  let [xy, xx, yy] = [0, 0, 0];
  for (const [x, y] of points) {
    xy += (x - meanX) * (y - meanY);
    xx += (x - meanX) ** 2;
    yy += (y - meanY) ** 2;
  }
  const varies = (side: number): boolean => points.some((point) => point[side] !== points[0][side]);
  return varies(0) && varies(1) ? xy / Math.sqrt(xx * yy) : null;
}

/** How the first measure moves with the context series, over the whole periods that have both. */
export function relationSentence({ heading, series, rows }: Grid, subject: string, name: string): string {
  const across = series.findIndex(({ context }) => context);
  const points = rows.flatMap(({ cells: { 0: y, [across]: x }, rest }) =>
    x.value === null || y.value === null || y.partial || y.small || rest ? [] : [[x.value, y.value] as const],
  );
  const over = countOf(points.length, `whole ${heading.toLowerCase().replace(' of the year', '')}`);
  if (points.length < LEAST_POINTS)
    return `With ${over} to go by, it is too early to tell whether they move together.`;
  const r = correlation(points);
  if (r === null) return `Over ${over}, one of the two never changes.`;
  const figure = `correlation ${r
    .toFixed(2)
    .replace(/^-(?=0\.00)/, '')
    .replace('-', '−')}`;
  // Within two standard errors of zero, chance alone would often give as much.
  if (Math.abs(r) < Math.max(0.2, 2 / Math.sqrt(points.length)))
    return `Over ${over}, ${subject} shows no clear link with “${name}” (${figure}).`;
  const how = `${Math.abs(r) < 0.5 ? 'somewhat ' : ''}${r > 0 ? 'higher' : 'lower'}`;
  return `Over ${over}, ${subject} tends to be ${how} when “${name}” is higher (${figure}). That does not show that one causes the other.`;
}
