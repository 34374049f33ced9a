import { formatSpan } from '@/lib/format/dates';
import { countOf, formatCount } from '@/lib/format/numbers';
import type { ViewContext } from '../context';
import { gapsIn, isNotable } from '../coverage-words';
import { chosenSpan, overlap, periodSpan } from '../periods';
import { present } from '../present';
import { trimUnknown } from '../ranking';
import { tabulate } from '../tabulate';
import type { Cell, Row, View } from '../view';

function isWhole({ value, partial }: Cell): boolean {
  return value !== null && !partial;
}

function both(period: string, came: number, left: number): string {
  const balance =
    came === left
      ? 'as many in as out'
      : `${formatCount(Math.abs(came - left))} more ${came > left ? 'in than out' : 'out than in'}`;
  return `In ${period}, ${countOf(came, 'animal')} came in and ${formatCount(left)} went out: ${balance}.`;
}

/** A year that is cut short is named by its days, and a count that lacks weeks of them is not given. */
function oneYear({ snapshot, scope }: ViewContext, { label, cells }: Row): string {
  const year = periodSpan('year', label, snapshot.fiscalYearStart);
  const days = overlap(year, chosenSpan(scope, snapshot), snapshot.span);
  if (!days) return `The files don’t cover ${label}, and hold only a few stray records of it.`;
  const [came, left] = (['intakes', 'outcomes'] as const).map((records, index) =>
    gapsIn(snapshot, records, days).some(isNotable) ? null : cells[index].value,
  );
  const period = formatSpan(days);
  if (came !== null && left !== null) return both(period, came, left);
  if (came !== null)
    return `In ${period}, ${countOf(came, 'animal')} came in. The files have no whole count of outcomes.`;
  if (left !== null)
    return `In ${period}, ${countOf(left, 'animal')} went out. The files have no whole count of intakes.`;
  return `The files cover too little of ${period} to say. The chart shows what they hold.`;
}

function sentence(context: ViewContext, rows: Row[]): string {
  const whole = rows.findLast(({ cells }) => cells.every(isWhole));
  if (!whole)
    return oneYear(context, rows.findLast(({ cells }) => cells.some(isWhole)) ?? rows[rows.length - 1]);
  const year =
    whole === rows.at(-1) ? whole.label : `${whole.label}, the latest year with whole counts of both`;
  return both(year, whole.cells[0].value ?? 0, whole.cells[1].value ?? 0);
}

export function inAndOut(context: ViewContext): View {
  const table = tabulate(context, { measures: ['intakes', 'outcomes'], by: ['year'], fill: true });
  const data = trimUnknown(table.data);
  return present({
    id: 'in-and-out',
    question: 'How many come in and go out each year?',
    ...table,
    data,
    chart: { kind: 'bars' },
    answer: () => sentence(context, data.rows),
  });
}
