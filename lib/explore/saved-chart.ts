/** A chart that is kept as its address, and shown on another page under that page's filters. */
import { wanted } from '@/lib/analytics/axes';
import { DIMENSION_NAMES, DIMENSIONS } from '@/lib/analytics/dimensions';
import type { Scope } from '@/lib/analytics/query';
import { parseScope, scopeParams } from '@/lib/analytics/query-url';
import { isProblem, Problem } from '@/lib/domain/problem';
import { lowerFirst } from '@/lib/format/words';
import type { Series } from '@/lib/series/series';
import { COMPARISONS } from '@/lib/views/comparison';
import { readChoice, viewContext, type ViewContext } from '@/lib/views/context';
import { withParams } from '@/lib/views/links';
import { explore, refusal } from './explore';
import type { ExploreView } from './explore-view';
import { chartParams, readQuestion } from './question';

/** The chart's own parameters and no others. It throws a Problem where they can't be read. */
export function checkChart(search: string): string {
  const params = chartParams(new URLSearchParams(search));
  readQuestion(params);
  readChoice(params, 'compare', 'Compare with', COMPARISONS);
  return params.toString();
}

function bothFilters(chart: Scope, page: Scope): Scope['filters'] {
  const filters: Scope['filters'] = {};
  for (const name of DIMENSION_NAMES) {
    const [own, chosen] = [chart.filters?.[name], page.filters?.[name]];
    const passes = own && chosen && wanted(own, chosen);
    filters[name] = passes ? own.filter((_, at) => passes[at]) : (own ?? chosen);
    if (filters[name]?.length !== 0) continue;
    const filter = lowerFirst(DIMENSIONS[name].label);
    throw new Problem('no_match', `The page’s filter on ${filter} leaves out all that this chart is of.`);
  }
  return filters;
}

function underPage({ scope, params }: ViewContext, search: string): string {
  const hasPeriod = scope.from !== undefined || scope.to !== undefined;
  const changes = scopeParams({
    ...scope,
    filters: bothFilters(parseScope(new URLSearchParams(search)), scope),
  });
  const compare = params.get('compare');
  if (compare) changes.set('compare', compare);
  return withParams(hasPeriod ? withParams(search, 'from=&to=') : search, changes.toString());
}

function viewOf(page: ViewContext, search: string, series: readonly Series[]): ExploreView {
  const context = viewContext(page.snapshot, page.headlineRate, new URLSearchParams(search));
  // A switch in the frame would write to the address of the page that shows it.
  return { ...explore(context, readQuestion(context.params), series).view, controls: [], explore: search };
}

/** The page's period and comparison replace the chart's, and its filters narrow the chart's. */
export function savedChart(
  page: ViewContext,
  search: string,
  series: readonly Series[],
  id: string,
): ExploreView {
  try {
    return { ...viewOf(page, underPage(page, checkChart(search)), series), id };
  } catch (error) {
    if (!isProblem(error)) throw error;
    return { ...refusal('This chart can’t be shown', error.message), id };
  }
}
