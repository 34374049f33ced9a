import { valueLabel } from '@/lib/analytics/dimensions';
import { runQuery } from '@/lib/analytics/run-query';
import { countOf, formatCount } from '@/lib/format/numbers';
import { listOf } from '@/lib/format/words';
import { largest, totalOf } from '../commonest';
import type { ViewContext } from '../context';
import { lacking } from '../coverage-words';
import { present } from '../present';
import { cellOf, describeQuery, filterOf, rowOf, scoped, seriesOf } from '../tabulate';
import type { Data, View } from '../view';

const HOURS = [...Array(24).keys()];
const MOST_TIES_NAMED = 2;

function busiestSentence({ series, rows }: Data, untimed: number): string {
  const slots = rows.flatMap(({ label, cells }) =>
    cells.map(({ value }, hour) => ({ label: `${label} at ${series[hour].label}`, count: value ?? 0 })),
  );
  const top = largest(slots);
  const share = `${formatCount(top[0].count)} of ${countOf(totalOf(slots), 'intake')}`;
  const names = listOf(top.map(({ label }) => label));
  const busiest =
    top.length === 1
      ? `The busiest hour starts on ${names}, with ${share}.`
      : top.length > MOST_TIES_NAMED
        ? `${top.length} hours tie as the busiest, each with ${share}.`
        : `The busiest hours start on ${names}, each with ${share}.`;
  return untimed ? `${busiest} Left out for having no time of day: ${countOf(untimed, 'intake')}.` : busiest;
}

/** Rows are weekdays, and series are the 24 hours. */
export function weekdayByHour(context: ViewContext): View {
  const query = scoped(context, { measures: ['intakes'], by: ['weekday', 'hour'], fill: true });
  const answer = runQuery(context.snapshot, query);
  const figures = new Map(
    answer.map(({ keys, figures }) => [`${keys.weekday} ${keys.hour}`, figures.intakes]),
  );
  const weekdays = new Set(
    answer.flatMap(({ keys, figures }) => (figures.intakes.value === null ? [] : [keys.weekday ?? null])),
  );
  const untimed = answer.reduce(
    (sum, { keys, figures }) => sum + (keys.hour === null ? figures.intakes.base : 0),
    0,
  );
  const data: Data = {
    heading: 'Weekday',
    series: HOURS.map((hour) => ({
      ...seriesOf('intakes'),
      label: valueLabel('hour', hour),
      filter: filterOf(context, 'hour', hour),
    })),
    rows: [...weekdays].map((weekday) =>
      rowOf(
        context,
        'weekday',
        weekday,
        HOURS.map((hour) => cellOf('intakes', figures.get(`${weekday} ${hour}`))),
      ),
    ),
  };
  const withoutTimes = untimed > 0 && answer.every(({ keys }) => keys.hour === null);
  return present({
    id: 'weekday-by-hour',
    question: 'When in the week do animals come in?',
    ...describeQuery(context, query, answer),
    data,
    chart: { kind: 'custom' },
    notes: [
      'Times are those in the records, which may be when an intake was typed in. Midnight exactly is a date without a time.',
    ],
    missing:
      lacking(context.snapshot, 'intakes') ??
      (withoutTimes ? 'The files give these intakes a date, but no time of day.' : null),
    answer: () => busiestSentence(data, untimed),
  });
}
