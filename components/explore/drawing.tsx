'use client';

import type { ReactNode } from 'react';
import { Bars } from '@/components/charts/bars';
import { HeatMap } from '@/components/charts/heat-map';
import { Legend } from '@/components/charts/legend';
import { Lines } from '@/components/charts/lines';
import type { Geometry } from '@/components/charts/plot-geometry';
import { Scatter } from '@/components/charts/scatter';
import { OVERLAY_COLOR, SeriesOverlay } from '@/components/charts/series-overlay';
import { Headlines } from '@/components/views/headlines';
import { ViewFigure } from '@/components/views/view-figure';
import { panelData, type Drawing as DrawingOf, type Panel } from '@/lib/explore/explore-view';
import type { Data } from '@/lib/views/view';

interface DrawingProps {
  label: string;
  data: Data;
  drawing: DrawingOf;
}

function Plotted({ label, data, drawing }: DrawingProps & { drawing: { kind: 'plot' } }): ReactNode {
  const { chart } = drawing;
  if (chart.kind !== 'bars' && chart.kind !== 'lines')
    return <ViewFigure view={{ question: label, chart, data, query: '' }} />;
  const at = drawing.overlay ? data.series.findIndex(({ context }) => context) : -1;
  const overlay =
    at < 0
      ? undefined
      : (geometry: Geometry) => (
          <SeriesOverlay geometry={geometry} values={data.rows.map(({ cells }) => cells[at].value)} />
        );
  return (
    <>
      <Legend chart={chart} data={data}>
        {overlay && (
          <li>
            <span className="swatch h-0.5 w-4 align-middle" style={{ background: OVERLAY_COLOR }} />
            {data.series[at].label}, on the right axis
          </li>
        )}
      </Legend>
      {chart.kind === 'bars' ? (
        <Bars label={label} chart={chart} data={data} overlay={overlay} />
      ) : (
        <Lines label={label} chart={chart} data={data} overlay={overlay} />
      )}
    </>
  );
}

function OnePanel({
  label,
  data: all,
  drawing,
  panel,
  titled,
}: DrawingProps & { panel: Panel; titled: boolean }): ReactNode {
  const shown =
    drawing.kind === 'heat' ? panel.series.filter(({ place }) => !all.series[place].context) : panel.series;
  const data = panelData(all, { ...panel, series: shown });
  // Where colours are of groups, the legend doesn't say what is counted.
  const unnamed = drawing.kind === 'plot' && data.series[0].label !== panel.title;
  return (
    <div data-panel className="grid grid-cols-1 gap-2 not-first:mt-4">
      {titled && unnamed && <h3 className="text-sm font-semibold">{panel.title}</h3>}
      {drawing.kind === 'heat' && <HeatMap label={label} measure={panel.title} data={data} />}
      {drawing.kind === 'scatter' && <Scatter label={label} data={data} />}
      {drawing.kind === 'plot' && <Plotted label={label} data={data} drawing={drawing} />}
    </div>
  );
}

/** One picture for each panel, one above the other. */
export function Drawing(props: DrawingProps): ReactNode {
  const { label, drawing } = props;
  if (drawing.kind === 'figures') return <Headlines figures={drawing.figures} />;
  const several = drawing.panels.length > 1;
  return drawing.panels.map((panel, place) => (
    <OnePanel
      key={place}
      {...props}
      label={several ? `${label}: ${panel.title}.` : `${label}.`.replace('?.', '?')}
      panel={panel}
      titled={several}
    />
  ));
}
