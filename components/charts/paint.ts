import type { Color } from '@/lib/views/colors';
import type { Data, Row, Series } from '@/lib/views/view';

/** The CSS colour, which follows the light or dark theme. */
export function paint(color: Color = 'blue'): string {
  return `var(--chart-${color})`;
}

/** The places of the series that the picture shows. */
export function drawnSeries({ series }: Data): number[] {
  return series.flatMap(({ tableOnly }, index) => (tableOnly ? [] : [index]));
}

/** A row's own colour holds only where there are no series to tell apart. */
export function colorsByRow({ series }: Data): boolean {
  return series.filter(({ tableOnly, earlier }) => !tableOnly && !earlier).length === 1;
}

export function fillOf(data: Data, row: Row | undefined, series: Series): string {
  if (series.earlier) return 'color-mix(in srgb, var(--chart-grey) 55%, var(--color-surface))';
  return paint((colorsByRow(data) && row?.color) || series.color);
}
