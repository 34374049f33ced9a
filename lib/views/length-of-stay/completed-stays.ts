import { UNKNOWN_REASONS } from '@/lib/analytics/answer';
import { STAY_LENGTH_BANDS } from '@/lib/analytics/dimensions';
import type { Query } from '@/lib/analytics/query';
import { countOf, formatRate } from '@/lib/format/numbers';
import type { ViewContext } from '../context';
import { overTime, trendSentence } from '../over-time';
import { present } from '../present';
import { withShares } from '../ranking';
import { cellOf, rowOf, tabulate } from '../tabulate';
import type { Row, View } from '../view';
import { withEarlier } from '../with-earlier';
import { counting, LONG_STAY } from './counting';

const WEEK = 7;

function distributionSentence(rows: Row[]): string {
  const within = (days: number): number =>
    rows.reduce(
      (sum, { cells }, band) => sum + (STAY_LENGTH_BANDS[band].mostDays <= days ? (cells[0].value ?? 0) : 0),
      0,
    );
  const total = within(Infinity);
  const share = (count: number): string => (count === 0 ? 'none' : formatRate(count / total));
  return `Of ${countOf(total, 'completed stay')}, ${share(within(WEEK))} ended within a week and ${share(total - within(LONG_STAY))} lasted over ${LONG_STAY} days.`;
}

/** After the intake files end, only the longest stays are still closing. They have a count, but no typical length. */
function onlyLeftovers(context: ViewContext, query: Query, bands: Row[]): string | null {
  if (!bands.some(({ cells }) => cells[0].partial)) return null;
  const [{ unknown }] = tabulate(context, { ...query, measures: ['avg_days'], by: [] }).data.rows[0].cells;
  return unknown === 'no_window' ? UNKNOWN_REASONS.no_window : null;
}

export function stayDistribution(context: ViewContext): View {
  const { query: own, notes, missing } = counting(context);
  const query: Query = { ...own, measures: ['completed_stays'], by: ['stay_length'] };
  const table = tabulate(context, query);
  const met = new Map(table.data.rows.map((row) => [row.label, row]));
  const bands = STAY_LENGTH_BANDS.map(
    ({ value, name }) =>
      met.get(name) ?? rowOf(context, 'stay_length', value, [cellOf('completed_stays', undefined)]),
  );
  const rows = own.sameDay === 'exclude' ? bands.slice(1) : bands;
  return present({
    id: 'stay-distribution',
    question: 'How long do animals stay?',
    ...table,
    data: withShares(withEarlier(context, query, { ...table.data, rows })),
    chart: { kind: 'bars', horizontal: true },
    notes: ['The bands widen as stays get longer.', ...notes],
    missing: missing ?? onlyLeftovers(context, query, bands),
    answer: () => distributionSentence(bands),
  });
}

export function stayOverTime(context: ViewContext): View {
  const { query, notes, missing } = counting(context);
  const timeline = overTime(context, { ...query, measures: ['median_days', 'p90_days'] });
  const { data } = timeline;
  const caution =
    query.cohort === 'intake' ? ' Recent periods look short, since their long stays have not ended.' : '';
  return present({
    id: 'stay-over-time',
    question: 'Are stays getting longer?',
    ...timeline,
    chart: { kind: 'lines' },
    notes,
    missing,
    answer: () => {
      const sentences = new Set([
        trendSentence(data, 'The median stay'),
        trendSentence(data, 'The 90th percentile', 1),
      ]);
      return [...sentences].join(' ') + caution;
    },
  });
}
