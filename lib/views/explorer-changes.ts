import { parseScope, scopeParams } from '@/lib/analytics/query-url';
import { earlierSpan } from './comparison';
import type { View } from './view';

type Drawn = Pick<View, 'chart' | 'data' | 'query'>;

/** The explorer's name for a chart, where it should not choose one itself. */
function kindOf({ chart }: Drawn): string | undefined {
  if (chart.kind === 'bars') return chart.stack ?? 'bars';
  if (chart.kind === 'lines') return chart.area || chart.stack ? 'area' : 'line';
  // Each of the pages' pies is of an average, or comes with a rate, and the explorer draws neither as one.
  return undefined;
}

function comparisonShown({ data, query }: Drawn): string | undefined {
  const earlier = data.series.find((series) => series.earlier);
  if (!earlier) return undefined;
  const { from = 0, to = 0 } = parseScope(new URLSearchParams(query));
  return scopeParams(earlierSpan('year', { from, to })).toString() === earlier.filter ? 'year' : 'previous';
}

/** What to add to a view's query for the explorer to show the same figures in the same way. */
export function explorerChanges(view: Drawn, own: Record<string, string> = {}): string {
  const changes = { view: kindOf(view), compare: comparisonShown(view), ...own };
  return new URLSearchParams(
    Object.entries(changes).flatMap(([name, value]) => (value ? [[name, value]] : [])),
  ).toString();
}
