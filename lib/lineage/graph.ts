import { DIMENSIONS } from '@/lib/analytics/dimensions';
import { MEASURE_NAMES, MEASURES, type MeasureName } from '@/lib/analytics/measures';
import { countOf, countOfPlural } from '@/lib/format/numbers';
import { listOf, lowerFirst } from '@/lib/format/words';
import type { ChartFacts } from './charts';
import { LINEAGE_TABLES, type LineageTable, type TableDeclaration } from './tables';

export const LAYERS = {
  files: 'Files',
  staging: 'Staging',
  star: 'Facts and dimensions',
  snapshot: 'Snapshot',
  measures: 'Measures',
  charts: 'Charts',
} as const;

export interface Step {
  id: string;
  layer: keyof typeof LAYERS;
  label: string;
  /** Its name in SQL or in a query, or the page that it is on. */
  tag: string;
  count: string;
  description: string;
  /** Steps of the layer before. */
  from: string[];
  /** Of a chart, after `/s/SLUG`. */
  path?: string;
}

export interface SourceFiles {
  source: string;
  files: number;
  rowsRead: number;
  rejected: number;
  /** In words. Left out for a reader who may not see the names of files. */
  latest?: string;
}

export interface LineageFacts {
  sources: SourceFiles[];
  rows: Record<LineageTable, number>;
  /** The count behind each measure, over all of the shelter's data. */
  bases: Record<MeasureName, number>;
  charts: ChartFacts[];
}

function sourceStep({ source, files, rowsRead, rejected, latest }: SourceFiles): Step {
  return {
    id: `source-${source}`,
    layer: 'files',
    label: `Source “${source}”`,
    tag: countOf(files, 'file'),
    count: countOf(rowsRead, 'row'),
    description: `The files of the imports that stand, with ${countOf(rejected, 'row')} rejected.${latest ? ` Latest first: ${latest}.` : ''}`,
    from: [],
  };
}

function chartStep({ id, question, page, path, measures, by, basis }: ChartFacts): Step {
  const grouped = listOf(by.map((name) => lowerFirst(DIMENSIONS[name].label)));
  return {
    id: `chart${path.replace('/', '-')}-${id}`,
    layer: 'charts',
    label: question,
    tag: page,
    count: basis ?? 'Nothing to draw',
    description: `A chart on the ${page} page${grouped && `, by ${grouped}`}.`,
    from: measures.map((name) => `measure-${name}`),
    path: `${path}#${id}`,
  };
}

/** Each step comes after those that it is worked out from. */
export function lineageOf({ sources, rows, bases, charts }: LineageFacts): Step[] {
  const files = sources.map(sourceStep);
  const tables = Object.entries<TableDeclaration>(LINEAGE_TABLES).map(
    ([id, { layer, label, row, from }]): Step => ({
      id,
      layer,
      label,
      tag: id,
      count: countOf(rows[id as LineageTable], 'row'),
      description: `One row is ${row}.`,
      from: id === 'staged_import' ? files.map((file) => file.id) : [...from],
    }),
  );
  // In the order of their first charts, so that few lines cross.
  const measures = [...new Set([...charts.flatMap((chart) => chart.measures), ...MEASURE_NAMES])].map(
    (name): Step => ({
      id: `measure-${name}`,
      layer: 'measures',
      label: MEASURES[name].label,
      tag: name,
      count: `From ${countOfPlural(bases[name], MEASURES[name].baseNoun)}`,
      description: `${MEASURES[name].formula} Left out: ${lowerFirst(MEASURES[name].leftOut)}`,
      from: ['snapshot'],
    }),
  );
  return [...files, ...tables, ...measures, ...charts.map(chartStep)];
}

/** A step, all that it comes from, and all that comes from it. */
export function pathThrough(steps: readonly Step[], id: string): Step[] {
  const [before, after] = [new Set([id]), new Set([id])];
  for (const step of steps) if (step.from.some((each) => after.has(each))) after.add(step.id);
  for (const step of steps.toReversed())
    if (before.has(step.id)) step.from.forEach((each) => before.add(each));
  return steps.filter((step) => before.has(step.id) || after.has(step.id));
}

export function describeStep(steps: readonly Step[], { description, from }: Step): string {
  const parents = steps.filter(({ id }) => from.includes(id)).map(({ label }) => label);
  return parents.length > 0 ? `${description} Comes from: ${listOf(parents)}.` : description;
}
