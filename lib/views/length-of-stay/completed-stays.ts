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
import { counting } from './counting';

const [WEEK, MONTH] = [7, 30];

function distributionSentence(rows: Row[]): string {
  const within = (days: number): number =>
    rows.reduce(
      (sum, { cells }, band) => sum + (STAY_LENGTH_BANDS[band].mostDays <= days ? (cells[0].value ?? 0) : 0),
      0,
    );
  const total = within(Infinity);
  const share = (count: number): string => (count === 0 ? 'none' : formatRate(count / total));
  return `Of ${countOf(total, 'completed stay')}, ${share(within(WEEK))} ended within a week and ${share(total - within(MONTH))} lasted over ${MONTH} days.`;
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
    missing,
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
