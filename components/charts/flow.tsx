'use client';

import type { ReactElement, ReactNode, SVGProps } from 'react';
import { Sankey, type SankeyLinkProps, type SankeyNodeProps } from 'recharts';
import { formatCount } from '@/lib/format/numbers';
import type { Cell, Data, Row, View } from '@/lib/views/view';
import { cellMark } from './cell-marks';
import { ChartBox } from './chart-box';
import { paint } from './paint';
import { PointerLayer } from './pointer-layer';

const [NODE_WIDTH, LABEL_HEIGHT, RIBBONS_HEIGHT] = [12, 16, 260];
/** Below this width, the names lie over the ribbons and drop their counts. */
const [NARROW_WIDTH, LABEL_WIDTH] = [640, 180];

function intakeMarks(rows: Row[]): Data {
  return { heading: '', series: [{ label: 'Intakes', format: 'count' }], rows };
}

function sum(cells: Cell[]): Cell[] {
  return [{ value: cells.reduce((total, { value }) => total + (value ?? 0), 0) }];
}

/** The rows' totals, then the series', then a ribbon for each cell that has animals. */
function graphOf(data: Data): {
  nodes: Row[];
  links: { source: number; target: number; value: number; mark: Row }[];
} {
  const { rows, series } = data;
  const nodes = [
    ...rows.map((row) => ({ ...row, cells: sum(row.cells) })),
    ...series.map(({ label, color, filter }, column) => ({
      label,
      color,
      filter,
      cells: sum(rows.map(({ cells }) => cells[column])),
    })),
  ];
  const links = rows.flatMap((row, source) =>
    row.cells.flatMap(({ value }, column) =>
      value
        ? [{ source, target: rows.length + column, value, mark: cellMark(data, row, column, ' to ') }]
        : [],
    ),
  );
  return { nodes, links };
}

/** Ribbons from each row to each series, as wide as their count. */
export function Flow({ view: { question, data } }: { view: View }): ReactNode {
  const { nodes, links } = graphOf(data);
  const marks = intakeMarks([...nodes, ...links.map(({ mark }) => mark)]);
  const height = RIBBONS_HEIGHT + LABEL_HEIGHT * Math.max(data.rows.length, data.series.length);

  function ribbon({
    index,
    sourceX,
    sourceY,
    sourceControlX,
    targetControlX,
    targetX,
    targetY,
    linkWidth,
  }: SankeyLinkProps): ReactElement<SVGProps<SVGPathElement>> {
    return (
      <path
        data-row={nodes.length + index}
        d={`M${sourceX},${sourceY}C${sourceControlX},${sourceY} ${targetControlX},${targetY} ${targetX},${targetY}`}
        fill="none"
        stroke={paint(links[index].mark.color)}
        strokeWidth={Math.max(0.5, linkWidth)}
        className="opacity-40 hover:opacity-75"
      />
    );
  }

  function draw(width: number): ReactNode {
    const narrow = width < NARROW_WIDTH;
    const side = narrow ? 0 : LABEL_WIDTH;

    function node({ index, x, y, height: size }: SankeyNodeProps): ReactElement {
      const { label, color, cells } = nodes[index];
      const toTheRight = index < data.rows.length === narrow;
      return (
        <g data-row={index}>
          <rect x={x} y={y} width={NODE_WIDTH} height={Math.max(1.5, size)} fill={paint(color)} />
          <text
            x={toTheRight ? x + NODE_WIDTH + 6 : x - 6}
            y={y + size / 2 + 4}
            textAnchor={toTheRight ? 'start' : 'end'}
            className="fill-ink stroke-surface stroke-2 [paint-order:stroke]"
          >
            {label} {!narrow && <tspan className="fill-muted">{formatCount(cells[0].value ?? 0)}</tspan>}
          </text>
        </g>
      );
    }

    return (
      <PointerLayer label={question} data={marks} width={width} anchor={() => ({ x: width / 2 - 120, y: 0 })}>
        <Sankey
          width={width}
          height={height}
          margin={{ top: 8, bottom: 8, left: side, right: side }}
          data={{
            nodes: nodes.map(({ label }) => ({ name: label })),
            links: links.map(({ source, target, value }) => ({ source, target, value })),
          }}
          nodeWidth={NODE_WIDTH}
          nodePadding={LABEL_HEIGHT}
          sort={false}
          iterations={0}
          accessibilityLayer={false}
          node={node}
          link={ribbon}
        />
      </PointerLayer>
    );
  }

  return <ChartBox height={height}>{draw}</ChartBox>;
}
