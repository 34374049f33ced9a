/** Says which groups a view does not name, and where their animals went. */
import { DIMENSIONS } from '@/lib/analytics/dimensions';
import { countOf, formatCount } from '@/lib/format/numbers';
import type { Choice } from './choose-groups';
import type { Grid } from './grid';
import type { Plan } from './plan';
import type { Selection } from './select';
import { sizeNoun } from './traits';

function unnamed({ rest, small }: Choice, tooSmall: string, hasRow: boolean): string[] {
  if (rest.length === 0) return [];
  const which = small < rest.length ? `, ${formatCount(small)} of them` : small > 1 ? ', each' : '';
  const groups = `${countOf(rest.length, 'group')}${small > 0 ? `${which} with ${tooSmall}` : ''}`;
  return [hasRow ? `“All others” is ${groups}.` : `Not shown: ${groups}.`];
}

export function leftOut(plan: Plan, { rows, columns }: Selection, grid: Grid): string[] {
  const tooSmall = `fewer than ${formatCount(plan.rows.min)} ${sizeNoun(plan.measures[0])}`;
  const hidden = grid.rows.flatMap(({ cells }) =>
    cells.filter(({ unknown }) => unknown === 'too_few'),
  ).length;
  const ofRows = rows
    ? unnamed(
        rows,
        tooSmall,
        grid.rows.some(({ rest }) => rest),
      )
    : [];
  const ofColumns = columns
    ? unnamed(
        columns,
        tooSmall,
        grid.series.some(({ rest }) => rest),
      )
    : [];
  const sentences = [ofRows, ofColumns].flatMap((said, at) =>
    said.map((sentence) =>
      plan.by.length === 2 && !plan.pairs ? `${DIMENSIONS[plan.by[at]].label}: ${sentence}` : sentence,
    ),
  );
  return hidden
    ? [...sentences, `Hidden for resting on ${tooSmall}: ${countOf(hidden, 'figure')}.`]
    : sentences;
}

/** Why no group is named, where there are groups. */
export function whyNoneNamed(
  { rows: { find, apart, min }, measures }: Plan,
  { rows }: Selection,
): string | null {
  if (!rows || rows.named.length > 0 || rows.rest.length === 0) return null;
  if (rows.small === 0) return `No group matches “${apart || find}”. Try another name.`;
  return `No group has ${formatCount(min)} ${sizeNoun(measures[0])}. Choose a smaller minimum, or a longer period.`;
}
