import { beforeAll, expect, test } from 'vitest';
import { packagePath } from '@/lib/package-root';
import { boardReport } from '@/lib/reports/board/board-report';
import { parsePeriod } from '@/lib/reports/period';
import { weekdayByHour } from '@/lib/views/intakes/weekday-by-hour';
import { intakesByAge, intakesByText } from '@/lib/views/intakes/who-comes-in';
import { yearAgainstYear } from '@/lib/views/intakes/year-against-year';
import { careDays } from '@/lib/views/length-of-stay/care-days';
import { stayDistribution, stayOverTime } from '@/lib/views/length-of-stay/completed-stays';
import { stillInCare } from '@/lib/views/length-of-stay/still-in-care';
import { withParams } from '@/lib/views/links';
import { mixOverTime } from '@/lib/views/mix-over-time';
import { intakeToOutcome } from '@/lib/views/outcomes/flow';
import { followUpRate } from '@/lib/views/outcomes/follow-up-rates';
import { outcomeLabels } from '@/lib/views/outcomes/labels';
import { liveRateByGroup, liveRates, liveRatesOverTime } from '@/lib/views/outcomes/live-rates';
import { adoptionsByType } from '@/lib/views/overview/adoptions-by-type';
import { busyMonths } from '@/lib/views/overview/busy-months';
import { inAndOut } from '@/lib/views/overview/in-and-out';
import { stayByBreed } from '@/lib/views/overview/stay-by-breed';
import { stayByType } from '@/lib/views/overview/stay-by-type';
import { stayByYear } from '@/lib/views/overview/stay-by-year';
import { censusOf } from '@/lib/views/population/census';
import { hereNow } from '@/lib/views/population/here-now';
import { inAgainstOut } from '@/lib/views/population/in-against-out';
import { inCareOverTime } from '@/lib/views/population/in-care-over-time';
import { timeSoFar } from '@/lib/views/population/time-so-far';
import { ask, pageOf, snapshotOfFiles } from './testing';

let sample;
beforeAll(async () => {
  sample = await snapshotOfFiles([packagePath('data', 'sample')]);
}, 60_000);

function chartsOf(context) {
  const census = censusOf(context);
  return [
    ...[stayByType, stayByBreed, stayByYear, inAndOut, busyMonths, adoptionsByType].map((view) =>
      view(context),
    ),
    ...[liveRates, liveRatesOverTime, liveRateByGroup, outcomeLabels, intakeToOutcome].map((view) =>
      view(context),
    ),
    ...[yearAgainstYear, intakesByAge, weekdayByHour, inAgainstOut].map((view) => view(context)),
    ...[stayDistribution, stayOverTime, stillInCare, careDays].map((view) => view(context)),
    ...['intake', 'outcome'].map((kind) => mixOverTime(context, kind)),
    ...['reclaim_rate', 'adoption_return_rate'].map((rate) => followUpRate(context, rate)),
    ...['condition', 'breed'].map((name) => intakesByText(context, name)),
    ...[inCareOverTime(context, census), hereNow(census), timeSoFar(census)],
  ];
}

/** Each figure with the filters that name its animals, which is the same whatever a chart calls its rows. */
function figuresOf({ series, rows }, named) {
  return rows.flatMap((row) =>
    row.cells.flatMap(({ value }, at) => {
      const filters = new URLSearchParams(withParams(series[at].filter ?? '', row.filter ?? ''));
      return value ? `${named ? [...filters].sort().join(' ') : ''} ${value}` : [];
    }),
  );
}

function expectSameFigures(chart) {
  const { view } = ask(sample, withParams(chart.query, chart.explore));
  expect(chart.missing, chart.id).toBeUndefined();
  expect(view.cautions?.join(' ') ?? '', chart.id).not.toMatch(/does not fit/);
  // Its rows have a third filter, the category, which the label and the subtype decide.
  const named = !chart.query.includes('outcome_subtype');
  const explored = figuresOf(view.data, named);
  expect(
    figuresOf(chart.data, named).filter((figure) => !explored.includes(figure)),
    chart.id,
  ).toEqual([]);
}

test.each([
  '',
  'from=2024-01-01&to=2024-06-30&compare=previous&animal_type=Dog&animal_type=Cat&breed_min=1&breed_page=2',
  'from=2024-01-01&to=2024-12-31&compare=year&stat=median&breed_order=shortest&breed_min=5&breed_search=mix',
  'months=total&mix=share&step=quarter&detail=subtype&breeds_shown=100&flow=balance&split=type&here=age_group',
  'cohort=intake&same_day=exclude&curves_by=intake&curve_days=180&care_by=animal_type&rate_by=animal_type',
])('every chart of the pages opens with the same figures: ?%s', (search) => {
  chartsOf(pageOf(sample, search)).forEach(expectSameFigures);
});

test.each(['2024-06', '2024'])(
  'every chart of the board report for %s opens with the same figures',
  (period) => {
    const { trends, kinds } = boardReport(sample, 'live_release_rate', parsePeriod(period, sample));
    expect(kinds.map(({ explore }) => explore)).toEqual(Array(2).fill('view=bars&compare=year'));
    [...trends, ...kinds].forEach(expectSameFigures);
  },
);
