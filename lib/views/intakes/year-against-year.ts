import { runQuery } from '@/lib/analytics/run-query';
import { calendarDate, toDay } from '@/lib/domain/time';
import { countOf, formatCount, formatRate } from '@/lib/format/numbers';
import type { Color } from '../colors';
import type { ViewContext } from '../context';
import { lacking } from '../coverage-words';
import { present } from '../present';
import { cellOf, describeQuery, filterOf, rowOf, scoped, seriesOf } from '../tabulate';
import type { Cell, Data, View } from '../view';

/** From the latest year back. Their number is the number of years drawn. */
const YEAR_COLORS: Color[] = ['indigo', 'orange', 'teal', 'sky', 'grey'];
const MONTHS = Array.from({ length: 12 }, (_, index) => index + 1);

function isWhole(cell: Cell | undefined): boolean {
  return cell !== undefined && cell.value !== null && !cell.partial;
}

/** Like with like: only months that are whole in both years are compared. */
function yearSentence({ series, rows }: Data): string {
  const [latest, before] = series;
  if (!before)
    return `Only ${latest.label} has intakes on file here, so there is no earlier year to compare.`;
  const shared = rows.filter(({ cells }) => isWhole(cells[0]) && isWhole(cells[1]));
  if (shared.length === 0)
    return `${latest.label} and ${before.label} have no whole month in common to compare yet.`;
  const [now, then] = [0, 1].map((year) =>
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

export function yearAgainstYear(page: ViewContext): View {
  const { snapshot } = page;
  const lastOnFile = Math.max(...snapshot.coverage.flatMap(({ intakes }) => intakes.map(({ to }) => to)));
  const to = Math.min(page.scope.to ?? Infinity, Number.isFinite(lastOnFile) ? lastOnFile : 0);
  const { year: latest } = calendarDate(to);
  const context = {
    ...page,
    scope: { ...page.scope, from: toDay(latest - YEAR_COLORS.length + 1, 1, 1), to },
  };
  const query = scoped(context, { measures: ['intakes'], by: ['month'], fill: true });
  const answer = runQuery(snapshot, query);

  const figures = new Map(answer.map(({ keys, figures }) => [keys.month, figures.intakes]));
  function cellAt(year: number, month: number): Cell {
    const figure = figures.get(`${year}-${String(month).padStart(2, '0')}`);
    return figure ? cellOf('intakes', figure) : { value: null, unknown: 'not_covered' };
  }
  const years = YEAR_COLORS.map((_, back) => latest - back).filter((year) =>
    MONTHS.some((month) => cellAt(year, month).value !== null),
  );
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
    notes: [
      'It shows the calendar year in which the chosen period ends and up to four before it, whenever the period starts.',
    ],
    missing: lacking(snapshot, 'intakes'),
    answer: () => yearSentence(data),
  });
}
