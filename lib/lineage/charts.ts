import type { DimensionName } from '@/lib/analytics/dimensions';
import { MEASURE_NAMES, type MeasureName } from '@/lib/analytics/measures';
import { parseQuery } from '@/lib/analytics/query-url';
import type { ViewContext } from '@/lib/views/context';
import { weekdayByHour } from '@/lib/views/intakes/weekday-by-hour';
import { intakesByAge, intakesByText } from '@/lib/views/intakes/who-comes-in';
import { yearAgainstYear } from '@/lib/views/intakes/year-against-year';
import { careDays } from '@/lib/views/length-of-stay/care-days';
import { stayDistribution, stayOverTime } from '@/lib/views/length-of-stay/completed-stays';
import { stillInCare } from '@/lib/views/length-of-stay/still-in-care';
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
import type { View } from '@/lib/views/view';

/** Each page's views. A browser test holds this list to what the pages draw. */
const PAGES: { page: string; path: string; views: (context: ViewContext) => View[] }[] = [
  {
    page: 'Overview',
    path: '',
    views: (context) =>
      [stayByType, stayByBreed, stayByYear, inAndOut, busyMonths, adoptionsByType].map((view) =>
        view(context),
      ),
  },
  {
    page: 'Outcomes',
    path: '/outcomes',
    views: (context) => [
      mixOverTime(context, 'outcome'),
      ...[liveRates, liveRatesOverTime, liveRateByGroup, outcomeLabels].map((view) => view(context)),
      followUpRate(context, 'reclaim_rate'),
      followUpRate(context, 'adoption_return_rate'),
      intakeToOutcome(context),
    ],
  },
  {
    page: 'Intakes',
    path: '/intakes',
    views: (context) => [
      mixOverTime(context, 'intake'),
      ...[yearAgainstYear, intakesByAge, weekdayByHour].map((view) => view(context)),
      intakesByText(context, 'condition'),
      intakesByText(context, 'breed'),
    ],
  },
  {
    page: 'Length of stay',
    path: '/length-of-stay',
    views: (context) => [stayDistribution, stayOverTime, stillInCare, careDays].map((view) => view(context)),
  },
  {
    page: 'Population',
    path: '/population',
    views: (context) => {
      const census = censusOf(context);
      return census
        ? [inCareOverTime(context, census), inAgainstOut(context), hereNow(census), timeSoFar(census)]
        : [];
    },
  },
];

export interface ChartFacts {
  id: string;
  question: string;
  page: string;
  /** After `/s/SLUG`. */
  path: string;
  measures: MeasureName[];
  by: readonly DimensionName[];
  /** The count behind it, such as `1,204 completed stays`. Null where it has nothing to draw. */
  basis: string | null;
}

/** Runs every view, so that what a chart is said to draw on is what its query asks for. */
export function traceCharts(context: ViewContext): ChartFacts[] {
  if (!context.snapshot.span) return [];
  return PAGES.flatMap(({ views, ...place }) =>
    views(context).map(({ id, question, query, basis, missing }) => {
      const { measures, by = [] } = parseQuery(new URLSearchParams(query));
      return {
        ...place,
        id,
        question,
        by,
        measures: MEASURE_NAMES.filter((name) => measures.includes(name) || name in basis),
        basis: missing ? null : (Object.values(basis).at(0) ?? null),
      };
    }),
  );
}
