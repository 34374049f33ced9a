import { countOf, formatCount, formatValue } from '@/lib/format/numbers';
import { listOf, upperFirst } from '@/lib/format/words';
import type { ViewContext } from '../context';
import { typePlural } from '../headline';
import { present } from '../present';
import { leaders, sortRows, withShares } from '../ranking';
import { tabulate } from '../tabulate';
import type { Row, View } from '../view';

const [COUNT, SHARE, RATE] = [0, 1, 2];

function names(rows: Row[]): string {
  return upperFirst(listOf(rows.map(({ label }) => typePlural(label))));
}

function sentence(rows: Row[]): string {
  const most = leaders(rows, COUNT);
  const { cells } = most[0];
  const adoptions = cells[COUNT].value ?? 0;
  if (rows.length === 1) {
    const rate =
      cells[RATE].value === null ? '' : `, an adoption rate of ${formatValue(cells[RATE].value, 'rate')}`;
    return `${names(most)} have ${countOf(adoptions, 'adoption')}${rate}.`;
  }
  const count = `${formatCount(adoptions)}${most.length > 1 ? ' each' : ''}, or ${formatValue(cells[SHARE].value, 'rate')} of all`;
  const first = `${names(most)} ${most.length > 1 ? 'tie for' : 'have'} the most adoptions: ${count}.`;
  const best = leaders(
    rows.filter((row) => !row.cells[RATE].small),
    RATE,
  );
  if (!best.length) return first;
  const who = names(best) === names(most) ? 'They also' : names(best);
  return `${first} ${who} have the highest adoption rate, ${formatValue(best[0].cells[RATE].value, 'rate')}.`;
}

export function adoptionsByType(context: ViewContext): View {
  const table = tabulate(context, { measures: ['adoptions', 'adoption_rate'], by: ['animal_type'] });
  const [adoptions, rate] = table.data.series;
  const rows = sortRows(table.data.rows);
  const data = withShares({ heading: 'Type', series: [adoptions, { ...rate, tableOnly: true }], rows });
  const none =
    rows[0]?.cells[COUNT].value === 0
      ? 'None of these animals was adopted. Choose a longer period, or remove a filter.'
      : null;
  return present({
    id: 'adoptions-by-type',
    question: 'Which type has the most adoptions?',
    ...table,
    data,
    chart: { kind: 'pie' },
    missing: none,
    answer: () => sentence(data.rows),
  });
}
