import type { MeasureName } from '@/lib/analytics/measures';
import type { Panel } from './explore-view';
import { measureLabel, type Grid } from './grid';
import type { Plan } from './plan';
import { unitOf } from './traits';

/**
 * A panel for each unit, so that no axis holds two. Where colours already tell groups or periods apart, or where
 * the picture takes one measure, a panel for each measure.
 */
export function panelsOf(plan: Plan, { series }: Grid, oneMeasureEach: boolean): Panel[] {
  const apart = oneMeasureEach || series.some(({ keys, earlier }) => keys ?? earlier);
  const placed = series.map(({ label }, place) => ({ place, label }));
  const context = placed.filter(({ place }) => series[place].context);
  const groups = new Map<string, MeasureName[]>();
  for (const measure of plan.measures) {
    const unit = apart ? measure : unitOf(measure);
    groups.set(unit, [...(groups.get(unit) ?? []), measure]);
  }
  return [...groups].map(([unit, measures]) => ({
    title: measures.length === 1 ? measureLabel(plan, measures[0]) : unit,
    series: [
      ...placed.filter(({ place }) => measures.some((each) => each === series[place].measure)),
      ...context,
    ],
  }));
}
