import { formatDay } from '@/lib/format/dates';
import { countOf, formatCount } from '@/lib/format/numbers';
import { readChoice, type ViewContext } from '../context';
import { chosenSpan } from '../periods';
import { present } from '../present';
import { trimUnknown } from '../ranking';
import { tabulate } from '../tabulate';
import type { Row, View } from '../view';
import { UNRECORDED_EXITS, type Census } from './census';

const MOST_POINTS = 400;
const STEPS = [
  ['day', 1],
  ['week', 7],
  ['month', 30],
  ['year', Infinity],
] as const;
type Step = (typeof STEPS)[number][0];

function sentence(rows: Row[], step: Step, lastDay: string): string {
  const known = rows
    .filter(({ cells }) => cells.every(({ value }) => value !== null))
    .map(({ label, cells }) => ({ label, total: cells.reduce((sum, { value }) => sum + (value ?? 0), 0) }));
  const { total } = known[known.length - 1];
  const now = `${countOf(total, 'animal was', 'animals were')} in care on ${lastDay}.`;
  if (known.length === 1) return now;
  const peak = known.reduce((most, row) => (row.total >= most.total ? row : most));
  if (peak.total === total) return `${now} No point shown is higher.`;
  const when = `${step === 'day' ? 'on' : 'at the end of'} ${peak.label.replace('Week', 'the week')}`;
  return `${now} The highest point shown is ${formatCount(peak.total)}, ${when}.`;
}

export function inCareOverTime(context: ViewContext, { day }: Census): View {
  const { snapshot, params } = context;
  const split = readChoice(params, 'split', 'Split', [
    ['none', 'Together'],
    ['type', 'By type'],
  ]);
  const zoom = readChoice(params, 'zoom', 'Days shown', [
    ['all', 'Whole period'],
    ['year', 'Last 365 days'],
  ]);
  const first = Math.max(chosenSpan(context.scope, snapshot)?.from ?? day, snapshot.span?.from ?? day);
  const long = day - first >= MOST_POINTS;
  const from = long && zoom.value === 'year' ? day - 364 : first;
  const [step] = STEPS.find(([, days]) => day - from < days * MOST_POINTS) ?? STEPS[0];
  const byType = split.value === 'type';
  const table = tabulate(
    { ...context, scope: { ...context.scope, from, to: day } },
    { measures: ['in_care'], by: byType ? [step, 'animal_type'] : [step], fill: true },
  );
  const rows = table.data.rows.map((row) =>
    step === 'week' ? { ...row, short: row.label.replace('Week of ', '') } : row,
  );
  const data = trimUnknown({ ...table.data, rows });
  const coarse = `Each point is the count on the last day of its ${step}. A period of up to ${MOST_POINTS} days shows every day.`;
  return present({
    id: 'in-care',
    question: 'How many animals are in care?',
    ...table,
    data,
    chart: byType ? { kind: 'lines', stack: 'stacked' } : { kind: 'lines', area: true },
    controls: long ? [zoom, split] : [split],
    notes: step === 'day' ? [UNRECORDED_EXITS] : [coarse, UNRECORDED_EXITS],
    answer: () => sentence(data.rows, step, formatDay(day)),
  });
}
