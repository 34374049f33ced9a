import type { View } from './view';

/** A view's table by row label, which a test can compare with one written out by hand. */
export function valuesByRow({ data }: View): Record<string, (number | null)[]> {
  return Object.fromEntries(data.rows.map(({ label, cells }) => [label, cells.map(({ value }) => value)]));
}
