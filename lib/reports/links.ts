import { REPORTS } from './figures';
import type { ReportName } from './issue';

/** `rest` is a path under the report's own, and `more` adds to the query string. */
export function reportHref(
  slug: string,
  { kind, period }: ReportName,
  rest = '',
  more: Record<string, string | number> = {},
): string {
  const params = new URLSearchParams({ period });
  for (const [name, value] of Object.entries(more)) params.set(name, String(value));
  return `/s/${slug}${REPORTS[kind].path}${rest}?${params}`;
}
