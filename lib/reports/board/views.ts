import { MEASURES } from '@/lib/analytics/measures';
import type { Query } from '@/lib/analytics/query';
import { monthOf, monthSpan } from '@/lib/domain/time';
import { formatDay, formatSpan } from '@/lib/format/dates';
import { countOf, formatCount, formatRate } from '@/lib/format/numbers';
import { listOf, lowerFirst, upperFirst } from '@/lib/format/words';
import type { ViewContext } from '@/lib/views/context';
import { lacking } from '@/lib/views/coverage-words';
import { present } from '@/lib/views/present';
import { leaders, sortRows, trimUnknown } from '@/lib/views/ranking';
import { tabulate } from '@/lib/views/tabulate';
import type { Cell, Row, View } from '@/lib/views/view';
import { withEarlier } from '@/lib/views/with-earlier';

/** One month says little alone, so trends run over the twelve that end with the report. */
export function twelveMonths(context: ViewContext, to: number): ViewContext {
  return { ...context, scope: { from: monthSpan(monthOf(to) - 11).from, to } };
}

function total(cells: Cell[]): number {
  return cells.reduce((sum, { value }) => sum + (value ?? 0), 0);
}

/** Over the months with whole counts of both kinds, or failing that, of one. */
function flowSentence(rows: Row[]): string {
  for (const series of [[0, 1], [0], [1]]) {
    const whole = rows.filter(({ cells }) =>
      series.every((at) => cells[at].value !== null && !cells[at].partial),
    );
    if (whole.length === 0) continue;
    const counts = series.map(
      (at) =>
        `${formatCount(total(whole.map(({ cells }) => cells[at])))} ${at === 0 ? 'came in' : 'went out'}`,
    );
    return `In the ${countOf(whole.length, 'whole month')} shown, ${listOf(counts)}.`;
  }
  return 'The files cover none of these months in full.';
}

export function monthlyFlow(context: ViewContext): View {
  const table = tabulate(context, { measures: ['intakes', 'outcomes'], by: ['month'], fill: true });
  const data = trimUnknown(table.data);
  return present({
    id: 'monthly-flow',
    question: 'How many came in and went out each month?',
    ...table,
    data,
    chart: { kind: 'bars' },
    answer: () => flowSentence(data.rows),
  });
}

export function monthEndCount(context: ViewContext, lastDay: number): View {
  const table = tabulate(context, { measures: ['in_care'], by: ['month'], fill: true });
  const data = trimUnknown(table.data);
  const cut = monthSpan(monthOf(lastDay)).to !== lastDay;
  return present({
    id: 'month-end-count',
    question: 'How many were in care at each month’s end?',
    ...table,
    data,
    chart: { kind: 'bars' },
    missing: lacking(context.snapshot, 'intakes', 'outcomes'),
    answer: () => {
      const most = leaders(data.rows);
      const last =
        cut && data.rows.at(-1) === table.data.rows.at(-1)
          ? ` The last count is of ${formatDay(lastDay)}.`
          : '';
      const months = listOf(most.map(({ label }) => label));
      return `The most was ${formatCount(most[0].cells[0].value ?? 0)}, in ${months}, foster homes included.${last}`;
    },
  });
}

const KINDS = {
  intake: { measure: 'intakes', question: 'Why did animals come in?' },
  outcome: { measure: 'outcomes', question: 'How did animals leave?' },
} as const;

/** Each kind of intake or outcome, beside the year before where both periods are whole. */
export function byKind(context: ViewContext, kind: keyof typeof KINDS): View {
  const { measure, question } = KINDS[kind];
  const query: Query = { measures: [measure], by: [kind] };
  const table = tabulate(context, query);
  const { from = 0, to = 0 } = context.scope;
  const { comparison } = context;
  // A kind that has fallen to none is a change worth showing.
  const earlier = comparison ? tabulate({ ...context, scope: comparison.span }, query).data.rows : [];
  const gone = earlier
    .filter(({ label }) => !table.data.rows.some((row) => row.label === label))
    .map((row) => ({ ...row, cells: [{ value: 0 }] }));
  const now = {
    heading: upperFirst(kind),
    series: [{ ...table.data.series[0], label: formatSpan({ from, to }) }],
    rows: sortRows(table.data.rows),
  };
  const lacksKinds = (rows: Row[]): boolean => rows.length === 1 && rows[0].filter === `${kind}=unclassified`;
  const compared =
    now.rows.length > 0 && !lacksKinds(earlier)
      ? withEarlier(context, query, { ...now, rows: [...now.rows, ...gone] })
      : now;
  const data = compared.series.length > 1 ? compared : now;
  const none = now.rows.length === 0 ? `The files have no ${measure} for this period.` : null;
  return present({
    id: `${measure}-by-kind`,
    question,
    ...table,
    data,
    chart: { kind: 'bars', horizontal: true },
    missing:
      lacking(context.snapshot, measure) ??
      (lacksKinds(now.rows) ? `No ${kind} in this period has a known kind.` : none),
    answer: () => {
      const [most, all] = [leaders(now.rows), total(now.rows.map(({ cells }) => cells[0]))];
      const count = most[0].cells[0].value ?? 0;
      const names = listOf(most.map(({ label }) => lowerFirst(label)));
      const share = `${formatCount(count)}${most.length > 1 ? ' each' : ''} of ${countOf(all, kind, MEASURES[measure].baseNoun)}`;
      return `The commonest ${most.length > 1 ? 'were' : 'was'} ${names}: ${share}, or ${formatRate(count / all)}.`;
    },
  });
}
