import type { ExploreView } from '@/lib/explore/explore-view';
import { savedChart } from '@/lib/explore/saved-chart';
import type { Series } from '@/lib/series/series';
import type { ViewContext } from '@/lib/views/context';
import type { Cell } from './cell';

/** What each chart cell shows, by its id. */
export function chartViews(
  context: ViewContext,
  cells: Cell[],
  series: readonly Series[],
): Record<string, ExploreView> {
  return Object.fromEntries(
    cells
      .filter((cell) => cell.kind === 'chart')
      .map(({ id, chart }, index) => [id, savedChart(context, chart, series, `chart-${index + 1}`)]),
  );
}
