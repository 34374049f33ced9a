import { countOf, formatCount } from '@/lib/format/numbers';
import type { ViewContext } from '../context';
import { present } from '../present';
import { trimUnknown } from '../ranking';
import { tabulate } from '../tabulate';
import type { Cell, Row, View } from '../view';

function isWhole({ value, partial }: Cell): boolean {
  return value !== null && !partial;
}

function wholeYear({ label, cells: [intakes, outcomes] }: Row, latest: boolean): string {
  const [came, left] = [intakes.value ?? 0, outcomes.value ?? 0];
  const balance =
    came === left
      ? 'as many in as out'
      : `${formatCount(Math.abs(came - left))} more ${came > left ? 'in than out' : 'out than in'}`;
  const year = latest ? label : `${label}, the latest year with whole counts of both`;
  return `In ${year}, ${countOf(came, 'animal')} came in and ${formatCount(left)} went out: ${balance}.`;
}

function sentence(rows: Row[]): string {
  const both = rows.findLast(({ cells }) => cells.every(isWhole));
  if (both) return wholeYear(both, both === rows.at(-1));
  const row = rows.findLast(({ cells }) => cells.some(isWhole)) ?? rows[rows.length - 1];
  const anyWhole = row.cells.some(isWhole);
  const [came, left] = row.cells.map((cell) => (anyWhole && !isWhole(cell) ? null : cell.value));
  const year = anyWhole ? row.label : `the covered part of ${row.label}`;
  if (came !== null && left !== null)
    return `In ${year}, ${countOf(came, 'animal')} came in and ${formatCount(left)} went out.`;
  return came === null
    ? `In ${year}, ${countOf(left ?? 0, 'animal')} went out. The files don’t say how many came in.`
    : `In ${year}, ${countOf(came, 'animal')} came in. The files don’t say how many went out.`;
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
    answer: () => sentence(data.rows),
  });
}
