import type { Headline } from '@/lib/views/headline';
import type { Chart, Data, View } from '@/lib/views/view';

/** Series in one unit, which may therefore share an axis. */
export interface Panel {
  /** What its series count. */
  title: string;
  /** Their places in the view's data, and their names within the panel. */
  series: { place: number; label: string }[];
}

export type Drawing =
  | { kind: 'figures'; figures: Headline[] }
  | { kind: 'heat' | 'scatter'; panels: Panel[] }
  | { kind: 'plot'; chart: Chart; panels: Panel[]; overlay?: true };

/** Without a drawing, the frame draws `chart` itself. */
export interface ExploreView extends View {
  drawing?: Drawing;
}

export function panelData({ heading, series, rows }: Data, panel: Panel): Data {
  return {
    heading,
    series: panel.series.map(({ place, label }) => ({ ...series[place], label })),
    rows: rows.map((row) => ({ ...row, cells: panel.series.map(({ place }) => row.cells[place]) })),
  };
}
