import type { Row, Series } from './view';

/** Each parameter in `changes` replaces all of its name, and one with an empty value removes them. */
export function withParams(search: string, changes: string): string {
  const [params, next] = [new URLSearchParams(search), new URLSearchParams(changes)];
  for (const name of next.keys()) params.delete(name);
  for (const [name, value] of next) if (value) params.append(name, value);
  return params.toString();
}

export function hrefOf(path: string, search: string): string {
  return search ? `${path}?${search}` : path;
}

/** The list of the stays behind one cell. Null where the cell is not a set of stays that a query can name. */
export function animalsHref(
  slug: string,
  query: string,
  row: Pick<Row, 'filter'>,
  series: Series,
): string | null {
  if (!series.behind || row.filter === undefined || series.filter === undefined) return null;
  const changes = [series.filter, row.filter, `measure=${series.behind}&by=`];
  return `/s/${slug}/animals?${changes.reduce(withParams, query)}`;
}
