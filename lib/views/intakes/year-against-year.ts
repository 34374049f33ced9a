import { UNKNOWN_REASONS } from '@/lib/analytics/answer';
import { runQuery } from '@/lib/analytics/run-query';
import type { Snapshot } from '@/lib/analytics/snapshot';
import { calendarDate, toDay, type Day } from '@/lib/domain/time';
import { countOf, formatCount, formatRate } from '@/lib/format/numbers';
import type { Color } from '../colors';
import type { ViewContext } from '../context';
import { lacking } from '../coverage-words';
import { present } from '../present';
import { cellOf, describeQuery, filterOf, rowOf, scoped, seriesOf } from '../tabulate';
import type { Cell, Data, Row, View } from '../view';

/** From the latest year back. Their number is the number of years drawn. */
const YEAR_COLORS: Color[] = ['indigo', 'orange', 'teal', 'sky', 'grey'];
const MONTHS = Array.from({ length: 12 }, (_, index) => index + 1);

function isWhole(cell: Cell | undefined): boolean {
  return cell !== undefined && cell.value !== null && !cell.partial;
}

/** Like with like: the latest year against the nearest that shares a whole month with it, over those months only. */
function yearSentence({ series, rows }: Data): string {
  const [latest] = series;
  if (series.length === 1)
    return `Only ${latest.label} has intakes on file here, so there is no earlier year to compare.`;
  const sharedWith = (year: number): Row[] =>
    rows.filter(({ cells }) => isWhole(cells[0]) && isWhole(cells[year]));
  const earlier = series.findIndex((_, year) => year > 0 && sharedWith(year).length > 0);
  if (earlier < 0)
    return `${latest.label} has no whole month in common with an earlier year, so it can’t be compared yet.`;
  const [before, shared] = [series[earlier], sharedWith(earlier)];
  const [now, then] = [0, earlier].map((year) =>
    shared.reduce((sum, { cells }) => sum + (cells[year].value ?? 0), 0),
  );
  const [first, last] = [shared[0], shared[shared.length - 1]];
  const unbroken = rows.indexOf(last) - rows.indexOf(first) === shared.length - 1;
  const months =
    first === last
      ? first.label
      : unbroken
        ? `${first.label} to ${last.label}`
        : `${shared.length} whole months of`;
  const change =
    now === then
      ? 'the same as'
      : then === 0
        ? 'against none'
        : `${formatRate(Math.abs(now - then) / then)} ${now > then ? 'more' : 'fewer'} than the ${formatCount(then)}`;
  return `${months} ${latest.label} had ${countOf(now, 'intake')}, ${change} in the same ${first === last ? 'month' : 'months'} of ${before.label}.`;
}

/** The latest years that the intake files reach, up to a day, latest first. */
function yearsOnFile({ coverage }: Snapshot, until: Day): number[] {
  const years = coverage.flatMap(({ intakes }) =>
    intakes.flatMap(({ from, to }) => {
      if (from > until) return [];
      const [first, last] = [from, Math.min(to, until)].map((day) => calendarDate(day).year);
      return Array.from({ length: last - first + 1 }, (_, later) => first + later);
    }),
  );
  return [...new Set(years)].sort((a, b) => b - a).slice(0, YEAR_COLORS.length);
}

export function yearAgainstYear(page: ViewContext): View {
  const { snapshot, scope } = page;
  const onFile = yearsOnFile(snapshot, scope.to ?? Infinity);
  const context =
    onFile.length > 0 ? { ...page, scope: { ...scope, from: toDay(Math.min(...onFile), 1, 1) } } : page;
  const query = scoped(context, { measures: ['intakes'], by: ['month'], fill: true });
  const answer = runQuery(snapshot, query);

  const figures = new Map(answer.map(({ keys, figures }) => [keys.month, figures.intakes]));
  function cellAt(year: number, month: number): Cell {
    const figure = figures.get(`${year}-${String(month).padStart(2, '0')}`);
    return figure ? cellOf('intakes', figure) : { value: null, unknown: 'not_covered' };
  }
  const years = onFile.filter((year) => MONTHS.some((month) => cellAt(year, month).value !== null));
  const data: Data = {
    heading: 'Month',
    series: years.map((year, back) => ({
      ...seriesOf('intakes'),
      label: String(year),
      color: YEAR_COLORS[back],
      filter: filterOf(context, 'year', year),
    })),
    rows: MONTHS.map((month) =>
      rowOf(
        context,
        'month_of_year',
        month,
        years.map((year) => cellAt(year, month)),
      ),
    ),
  };
  return present({
    id: 'year-against-year',
    question: 'Is this year busier than earlier ones?',
    ...describeQuery(context, query, answer),
    data,
    chart: { kind: 'lines' },
    explore: { by: 'month_of_year,year' },
    notes: [
      'It shows the last five calendar years on file up to the end of the chosen period, whenever that period starts.',
    ],
    missing: lacking(snapshot, 'intakes') ?? (onFile.length === 0 ? UNKNOWN_REASONS.not_covered : null),
    answer: () => yearSentence(data),
  });
}
