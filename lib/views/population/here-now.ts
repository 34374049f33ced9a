import { formatDay } from '@/lib/format/dates';
import { countOf, formatCount, formatRate } from '@/lib/format/numbers';
import { listOf } from '@/lib/format/words';
import { readChoice } from '../context';
import { present } from '../present';
import { leaders, sortRows, withShares } from '../ranking';
import { tabulate } from '../tabulate';
import type { Row, View } from '../view';
import type { Census } from './census';

function sentence(rows: Row[], day: string): string {
  const total = rows.reduce((sum, { cells }) => sum + (cells[0].value ?? 0), 0);
  const largest = leaders(rows);
  const most = largest[0].cells[0].value ?? 0;
  const [groups, each] = largest.length > 1 ? ['groups are', ' each'] : ['group is', ''];
  const names = listOf(largest.map(({ label }) => label));
  return `Of ${countOf(total, 'animal')} in care on ${day}, the largest ${groups} ${names}, with ${formatCount(most)}${each} (${formatRate(most / total)}).`;
}

export function hereNow({ context, day }: Census): View {
  const by = readChoice(context.params, 'here', 'Group by', [
    ['animal_type', 'Type'],
    ['age_group', 'Age at intake'],
    ['intake', 'Intake'],
    ['sex', 'Sex'],
  ]);
  const table = tabulate(context, { measures: ['in_care'], by: [by.value] });
  const rows = by.value === 'age_group' ? table.data.rows : sortRows(table.data.rows);
  const unrecorded =
    rows.length > 0 && rows.every(({ filter }) => /=(unknown|unclassified)$/.test(filter ?? ''));
  return present({
    id: 'here-now',
    question: 'Who is here now?',
    ...table,
    data: withShares({ ...table.data, rows }),
    chart: { kind: 'bars', horizontal: true },
    controls: [by],
    missing: unrecorded ? 'The files do not record this for any of the animals in care.' : null,
    answer: () => sentence(rows, formatDay(day)),
  });
}
