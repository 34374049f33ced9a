import type { ReactNode } from 'react';
import { lowerFirst } from '@/lib/format/words';
import { allPartial, FLAGS } from '@/lib/views/cell-flags';
import type { Chart, Data } from '@/lib/views/view';
import { colorsByRow, drawnSeries, fillOf } from './paint';

/** Says what the colours and the shading mean. The picture download copies its items. */
export function Legend({
  chart,
  data,
  children,
}: {
  chart: Chart;
  data: Data;
  children?: ReactNode;
}): ReactNode {
  const drawn = drawnSeries(data);
  const cells = data.rows.flatMap((row) => drawn.map((index) => row.cells[index]));
  const named = drawn
    .map((index) => data.series[index])
    .filter(({ earlier }) => earlier || !colorsByRow(data));
  const colors = new Map([
    ...data.rows.flatMap((row) => (row.mark ? [[row.mark, fillOf(data, row, data.series[0])] as const] : [])),
    ...(chart.kind === 'pie' ? [] : named).map(
      (series) => [series.label, fillOf(data, undefined, series)] as const,
    ),
  ]);
  const shading = chart.kind === 'lines' ? ['Dashed', 'Hollow'] : ['Hatched', 'Pale'];
  const notes = [
    data.rows[0].x !== undefined && `Across: ${lowerFirst(data.heading)}`,
    allPartial(data)
      ? 'The files cover only part of this period'
      : cells.some(({ partial }) => partial) && `${shading[0]}: ${FLAGS.partial}`,
    cells.some(({ small }) => small) && `${shading[1]}: ${FLAGS.small}`,
    cells.some(({ unknown }) => unknown && unknown !== 'nothing_to_count') && 'Gap: unknown, not zero',
    cells.some(({ low }) => low !== undefined) && 'Band: 95% confidence',
  ].filter((note) => note !== false);
  const unit = colorsByRow(data) && chart.kind !== 'pie' ? data.series[drawn[0]] : undefined;
  return (
    <ul className="flex flex-wrap gap-x-4 gap-y-1 text-[0.8125rem] empty:hidden" data-legend>
      {unit && <li className="font-medium">{unit.label}</li>}
      {[...colors].map(([label, background]) => (
        <li key={label}>
          <span className="swatch" style={{ background }} />
          {label}
        </li>
      ))}
      {children}
      {notes.map((note) => (
        <li key={note} className="text-muted">
          {note}
        </li>
      ))}
    </ul>
  );
}
