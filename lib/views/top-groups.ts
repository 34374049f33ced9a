/** A ranking of groups by a count, for dimensions with too many values to draw. */
import type { Answer, Group } from '@/lib/analytics/answer';
import type { MeasureName } from '@/lib/analytics/measures';
import { countOf } from '@/lib/format/numbers';
import { readChoice, type ViewContext } from './context';
import { withShares } from './ranking';
import { cellOf, seriesOf } from './tabulate';
import type { Control, Data, Row } from './view';

const FEW = 10;
const MANY = 100;

interface Ranking<M extends MeasureName> {
  measure: M;
  heading: string;
  /** The URL parameter that lengthens the list. */
  param: string;
  describe: (keys: Group['keys']) => Omit<Row, 'cells'>;
}

/** The largest groups, then the rest as one row, so that the rows add up to the whole. */
export function topGroups<M extends MeasureName>(
  { params }: ViewContext,
  answer: Answer<M>,
  { measure, heading, param, describe }: Ranking<M>,
): { data: Data; controls: Control[]; explore: Record<string, string> } {
  const length = readChoice(params, param, 'Length of the list', [
    [String(FEW), `Top ${FEW}`],
    [String(MANY), answer.length > MANY + 1 ? `Top ${MANY}` : 'All'],
  ]);
  const count = ({ figures }: Group<M>): number => figures[measure].value ?? 0;
  const ranked = answer.toSorted((a, b) => count(b) - count(a));
  // One group left over would take the row that could name it.
  const rest = ranked.length > Number(length.value) + 1 ? ranked.splice(Number(length.value)) : [];
  const rows: Row[] = ranked.map(({ keys, figures }) => ({
    ...describe(keys),
    cells: [cellOf(measure, figures[measure])],
  }));
  if (rest.length > 0) {
    const value = rest.reduce((sum, group) => sum + count(group), 0);
    const cell = { ...cellOf(measure, rest[0].figures[measure]), value };
    rows.push({ label: countOf(rest.length, 'other'), color: 'grey', rest: true, cells: [cell] });
  }
  return {
    data: withShares({ heading, series: [seriesOf(measure)], rows }),
    controls: answer.length > FEW + 1 ? [length] : [],
    explore: { sort: 'highest', top: length.value },
  };
}
