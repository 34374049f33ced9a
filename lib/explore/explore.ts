/** From a question to the view that answers it. */
import { DIMENSIONS } from '@/lib/analytics/dimensions';
import { MEASURES } from '@/lib/analytics/measures';
import { queryParams } from '@/lib/analytics/query-url';
import { lastCensusDay } from '@/lib/animals/census-day';
import { isProblem } from '@/lib/domain/problem';
import { formatDay } from '@/lib/format/dates';
import { lowerFirst } from '@/lib/format/words';
import type { Series } from '@/lib/series/series';
import type { ViewContext } from '@/lib/views/context';
import { present } from '@/lib/views/present';
import { withShares } from '@/lib/views/ranking';
import { scopeWords } from '@/lib/views/scope-words';
import { describeQuery, scoped } from '@/lib/views/tabulate';
import type { Data } from '@/lib/views/view';
import { compare } from './compare';
import { chooseKind, drawingOf, offersFor, shapeOf, withSliceColors } from './draw';
import type { ExploreView } from './explore-view';
import { gridOf, measureLabel, type Grid } from './grid';
import { leftOut, whyNoneNamed } from './left-out';
import { ownView } from './own-views';
import { divides, planOf, type Plan } from './plan';
import type { Question } from './question';
import { relationSentence } from './relation';
import { select, type Selection } from './select';
import { sentenceOf, shareSentence, subjectOf } from './sentence';
import { titleOf } from './title';
import { withTotals } from './totals';
import { addsUp, isPeriod } from './traits';
import type { Offer, ViewKind } from './view-kinds';
import { withSeries } from './with-series';

export interface Exploration {
  view: ExploreView;
  /** The rest is unset where the question was refused. */
  kind?: ViewKind;
  offers: Offer[];
  plan?: Plan;
  selection?: Selection;
}

const ID = 'answer';

/** A view that has only a reason to show. */
export function refusal(question: string, reason: string): ExploreView {
  const data = { heading: '', series: [], rows: [] };
  return {
    id: ID,
    question,
    answer: reason,
    missing: true,
    chart: { kind: 'table' },
    data,
    query: '',
    basis: {},
    scope: '',
  };
}

/** Each count's share of its total, where the rows hold all of it. */
function withAllShares(plan: Plan, grid: Grid): Grid {
  const shared = plan.measures.filter((measure) =>
    plan.by.every((name) => addsUp(measure, name) && !isPeriod(name)),
  );
  return shared.reduce((data: Grid, measure) => {
    const label = plan.measures.length > 1 ? `Share of ${lowerFirst(MEASURES[measure].label)}` : 'Share';
    return withShares(
      data,
      data.series.findIndex((each) => each.measure === measure),
      label,
    );
  }, grid);
}

/** Without what only the server needs, and with each column named in full. */
function dataOf(plan: Plan, { heading, series, rows }: Grid): Data {
  return {
    heading,
    series: series.map(({ measure, keys, ...each }) =>
      measure && plan.measures.length > 1 && (keys ?? each.earlier ?? each.total)
        ? { ...each, label: `${measureLabel(plan, measure)}: ${each.label}` }
        : each,
    ),
    rows: rows.map(({ keys, ...row }) => row),
  };
}

function titleFor({ params }: ViewContext, plan: Plan, kind: ViewKind, grid: Grid): string {
  const beside = plan.series && plan.series.use !== 'per' && grid.series.some(({ context }) => context);
  const ending = beside
    ? `, ${kind === 'scatter' ? 'against' : 'with'} ${lowerFirst(plan.series?.of.name ?? '')}`
    : '';
  return titleOf(
    params,
    plan.measures.map((measure) => measureLabel(plan, measure)),
    plan.by,
    ending,
  );
}

function notesOf({ measures, by, sameDay, cohort }: Plan): string[] {
  const lengths = measures.some((measure) => MEASURES[measure].format === 'days');
  return [
    ...by.map((name) => `${DIMENSIONS[name].label}: ${DIMENSIONS[name].description}`),
    ...(sameDay === 'exclude' ? ['Same-day stays are left out of lengths of stay.'] : []),
    ...(lengths && cohort === 'intake'
      ? ['Recent periods look short, since their long stays have not ended.']
      : []),
  ];
}

/** Animals in care are of one day, which the period alone doesn't tell. */
function censusDay({ snapshot, scope }: ViewContext, { measures, by }: Plan): string | undefined {
  if (!measures.includes('in_care') || by.some((name) => DIMENSIONS[name].time || name === 'source'))
    return undefined;
  const day = lastCensusDay(snapshot, scope);
  return day === null || (scope.to ?? day) !== day
    ? undefined
    : `Animals in care are counted at the close of ${formatDay(day)}.`;
}

function answer(context: ViewContext, question: Question, series: readonly Series[]): Exploration {
  const plan = planOf(context, question, series);
  const selection = select(context, plan);
  const { query } = selection;
  const counted = gridOf(context, plan, query, selection.answer);
  const compared = compare(context, plan, selection, counted);
  const joined = withSeries(context, plan, query, compared.grid);
  const shape = shapeOf(plan, joined.grid);
  const own = ownView(context, question);
  const offers: Offer[] = [...offersFor(plan, shape), ...(own ? [{ kind: own.kind }] : [])];
  if (own && own.kind === question.view)
    return { view: { ...own.make(), id: ID }, kind: own.kind, offers, plan };

  const { kind, caution } = chooseKind(plan, shape, joined.grid, question.view);
  const cut = !!selection.rows?.rest.length && !counted.rows.some(({ rest }) => rest);
  let { grid } = joined;
  if (kind === 'pivot' && grid.rows.length > 0) grid = withTotals(context, plan, query, grid);
  else if (plan.by.length > 0 && !divides(plan) && !grid.series[0]?.keys && !cut)
    grid = withAllShares(plan, grid);
  if (kind === 'pie') grid = withSliceColors(grid);
  const drawing = drawingOf(context, plan, grid, kind, shape);
  const all =
    selection.rows && plan.pairs ? [...selection.rows.named, ...selection.rows.rest] : selection.answer;
  const view = present({
    id: ID,
    question: titleFor(context, plan, kind, grid),
    ...describeQuery(context, query, all),
    data: dataOf(plan, grid),
    chart: { kind: kind === 'pie' ? 'pie' : kind === 'pivot' || kind === 'figure' ? 'table' : 'custom' },
    cautions: [
      caution,
      censusDay(context, plan),
      ...leftOut(plan, selection, counted),
      compared.caution,
      ...joined.cautions,
    ].flatMap((text) => text ?? []),
    notes: [...notesOf(plan), ...joined.notes],
    missing: whyNoneNamed(plan, selection),
    answer: () => {
      if (kind === 'scatter' && plan.series)
        return relationSentence(grid, subjectOf(plan, plan.measures[0]), plan.series.of.name);
      return kind === 'share' ? shareSentence(plan, counted) : sentenceOf(plan, counted, cut);
    },
  });
  // A scatter is chosen by the use of the series, and has no other view.
  const shown = kind === 'scatter' ? [] : offers;
  return { view: view.missing ? view : { ...view, drawing }, kind, offers: shown, plan, selection };
}

/** A question that has no answer gets a view that says why. */
export function explore(context: ViewContext, question: Question, series: readonly Series[]): Exploration {
  try {
    return answer(context, question, series);
  } catch (error) {
    if (!isProblem(error)) throw error;
    const { measures, by } = question;
    const view = {
      ...refusal(
        titleOf(
          context.params,
          measures.map((name) => MEASURES[name].label),
          by,
        ),
        error.message,
      ),
      query: queryParams(scoped(context, { measures, by })).toString(),
      scope: scopeWords(context.scope, context.snapshot),
    };
    return { view, offers: [] };
  }
}
