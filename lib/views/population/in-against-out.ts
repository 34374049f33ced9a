import { UNKNOWN_REASONS } from '@/lib/analytics/answer';
import { runQuery } from '@/lib/analytics/run-query';
import { countOf, formatCount } from '@/lib/format/numbers';
import { readChoice, type ViewContext } from '../context';
import { timeStep } from '../periods';
import { present } from '../present';
import { trimUnknown } from '../ranking';
import { scoped, tabulate } from '../tabulate';
import type { Chart, View } from '../view';

const MOST_ROWS_AS_BARS = 26;
const MOST_MONTHS = 400;

/** From the balance, since it counts only the days that have both kinds of record. */
function sentence(context: ViewContext): string {
  const [{ figures }] = runQuery(context.snapshot, scoped(context, { measures: ['population_balance'] }));
  const { value, base: came, unknown, partial } = figures.population_balance;
  if (value === null) {
    const none = unknown === 'nothing_to_count';
    return none
      ? 'No animals came in.'
      : `There is no balance to give. ${UNKNOWN_REASONS[unknown ?? 'no_window']}`;
  }
  const left = Math.round(value * came);
  const difference = `${formatCount(Math.abs(came - left))} more ${came > left ? 'in than out' : 'out than in'}`;
  const days = partial ? 'the days with both on file' : 'the days that the files cover';
  return `On ${days}, ${countOf(came, 'animal')} came in and ${formatCount(left)} went out: ${came === left ? 'as many in as out' : difference}.`;
}

function stepOf({ scope, snapshot }: ViewContext): ReturnType<typeof timeStep> {
  const [step, span] = [timeStep(scope, snapshot), snapshot.span];
  // A shelter fills up by the season, which years would hide.
  return step === 'year' && span && span.to - span.from < MOST_MONTHS * 30 ? 'month' : step;
}

export function inAgainstOut(context: ViewContext): View {
  const shown = readChoice(context.params, 'flow', 'Show', [
    ['counts', 'In and out'],
    ['balance', 'Out as a share of in'],
  ]);
  const balance = shown.value === 'balance';
  const table = tabulate(context, {
    measures: balance ? ['population_balance'] : ['intakes', 'outcomes'],
    by: [stepOf(context)],
    fill: true,
  });
  const data = trimUnknown(table.data);
  const counts: Chart = { kind: data.rows.length > MOST_ROWS_AS_BARS ? 'lines' : 'bars' };
  return present({
    id: 'in-against-out',
    question: 'Are more coming in than going out?',
    ...table,
    data,
    chart: balance ? { kind: 'lines', reference: { value: 1, label: 'As many out as in' } } : counts,
    controls: [shown],
    notes: [
      'The difference is not quite the change in animals in care, which leaves out animals dead on arrival and stays that lack an outcome.',
    ],
    answer: () => sentence(context),
  });
}
