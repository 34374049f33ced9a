import { DIMENSIONS } from '@/lib/analytics/dimensions';
import type { Query } from '@/lib/analytics/query';
import { countOf, formatCount } from '@/lib/format/numbers';
import { lowerFirst } from '@/lib/format/words';
import { MISSING_REASONS } from '@/lib/series/roll-up';
import { RULE_WORDS, seriesLabel } from '@/lib/series/series';
import type { ViewContext } from '@/lib/views/context';
import type { Grid } from './grid';
import type { Plan } from './plan';
import { seriesValues } from './series-values';

interface WithSeries {
  grid: Grid;
  cautions: string[];
  notes: string[];
}

/** Adds the context series as a last column, where each row stands for days that it has one value for. */
export function withSeries({ snapshot }: ViewContext, plan: Plan, query: Query, grid: Grid): WithSeries {
  if (!plan.series) return { grid, cautions: [], notes: [] };
  const { of, use, per } = plan.series;
  const [down, across] = plan.by.map((name) => DIMENSIONS[name].calendar !== undefined);
  if (use !== 'per' && !down) {
    const caution = `“${of.name}” changes only with time. To see it, split by day, month or year first.`;
    return { grid, cautions: [caution], notes: [] };
  }
  const rule =
    of.rule === 'last' ? 'its value on the last day' : `the ${lowerFirst(RULE_WORDS[of.rule].name)}`;
  const notes = [
    `“${of.name}” is kept by ${of.grain}. Each figure takes ${rule} of the days that the files cover for it.`,
    ...(use === 'per' ? [`Each count is divided by that value, and multiplied by ${formatCount(per)}.`] : []),
  ];
  const cautions = of.synthetic ? [`“${of.name}” is synthetic: its values are made up.`] : [];
  if (use === 'per' && (across || plan.by.includes('source'))) return { grid, cautions, notes };

  const by = plan.pairs ? plan.by : plan.by.slice(0, 1);
  const valueOf = seriesValues(snapshot, of, { ...query, by }, plan.measures[0]);
  const figures = grid.rows.map(({ keys = {} }) => valueOf(keys));
  const reasons = figures.flatMap(({ missing }) => missing ?? []);
  if (reasons.length > 0) {
    const where =
      reasons.length === figures.length
        ? ''
        : ` for ${countOf(reasons.length, 'row')} of ${formatCount(figures.length)}`;
    const why = [...new Set(reasons)].map((reason) => MISSING_REASONS[reason]).join(' ');
    cautions.push(`“${of.name}” is missing${where}. ${why}`);
  }
  return {
    grid: {
      ...grid,
      series: [...grid.series, { label: seriesLabel(of), format: 'mean', tableOnly: true, context: true }],
      rows: grid.rows.map((row, at) => {
        const { value } = figures[at];
        return {
          ...row,
          cells: [...row.cells, value === null ? { value, unknown: 'no_series_value' } : { value }],
        };
      }),
    },
    cautions,
    notes,
  };
}
