/** A question with all that it left open decided. */
import { DIMENSIONS, type DimensionName } from '@/lib/analytics/dimensions';
import { MEASURES } from '@/lib/analytics/measures';
import { Problem } from '@/lib/domain/problem';
import type { Series } from '@/lib/series/series';
import type { ViewContext } from '@/lib/views/context';
import { chosenSpan } from '@/lib/views/periods';
import { SMALL_GROUP } from '@/lib/views/tabulate';
import type { Rules } from './choose-groups';
import type { Question } from './question';
import { isFreeText, isPerAnimal, isPeriod } from './traits';
import { MOST_BARS } from './view-kinds';

export interface Plan extends Pick<Question, 'measures' | 'by' | 'cohort' | 'sameDay'> {
  /** Each row is one pair of the two dimensions' values. */
  pairs: boolean;
  /** The rows are of time, all there and in their own order. */
  timeline: boolean;
  rows: Rules;
  /** How many groups of the second dimension are named. */
  columns: number;
  /** What `top` and `min` are where the address doesn't say. */
  usual: { top: number; min: number };
  series?: NonNullable<Question['series']> & { of: Series };
}

export const USUAL_COLUMNS = 6;
const USUAL_TOP = 10;
const MOST_PERIODS_ACROSS = 40;
const DAYS: Partial<Record<DimensionName, number>> = { day: 1, week: 7, month: 30, quarter: 91 };

/** Hundreds of months can't be columns or colours, so they become the rows. */
function arranged({ scope, snapshot }: ViewContext, by: Question['by']): Question['by'] {
  const [rows, columns] = by.map((name) => DAYS[name] ?? Infinity);
  const span = chosenSpan(scope, snapshot);
  const many = span && columns < rows && (span.to - span.from) / columns > MOST_PERIODS_ACROSS;
  return many ? by.toReversed() : by;
}

function seriesOf({ series, measures }: Question, all: readonly Series[]): Plan['series'] {
  if (!series) return undefined;
  const of = all.find(({ key }) => key === series.key);
  if (!of)
    throw new Problem('unknown_name', `The shelter has no series "${series.key}". Choose another, or none.`);
  if (series.use === 'per' && measures.some(isPerAnimal)) {
    const message =
      'Only counts can be divided by a series, and not rates or lengths of stay. Choose a count.';
    throw new Problem('not_answerable', message, 422);
  }
  const level = measures.find((measure) => !MEASURES[measure].additive);
  if (series.use === 'per' && of.rule === 'sum' && level) {
    const message = `“${of.name}” adds up over a period and “${MEASURES[level].label}” does not, so their ratio would shrink as the period grows. Choose a total, such as intakes or care days.`;
    throw new Problem('not_answerable', message, 422);
  }
  return { ...series, of };
}

export function planOf(context: ViewContext, question: Question, series: readonly Series[]): Plan {
  const { measures, cohort, sameDay, sort, find, apart } = question;
  const pairs = question.view === 'ranking' && question.by.length === 2;
  const by = pairs ? question.by : arranged(context, question.by);
  const first = by.at(0);
  const byValue = sort === 'highest' || sort === 'lowest';
  const long = pairs || (first && isFreeText(first)) || (isPeriod(first) && byValue);
  const usual = {
    top: long ? USUAL_TOP : Infinity,
    // The highest and the lowest averages are otherwise always those of one or two animals.
    min: byValue && isPerAnimal(measures[0]) ? SMALL_GROUP : 1,
  };
  const top = Math.min(question.top ?? usual.top, pairs ? MOST_BARS : Infinity);
  return {
    measures,
    by,
    cohort,
    sameDay,
    pairs,
    timeline: !!first && DIMENSIONS[first].time && !pairs && !byValue && top === Infinity && !find && !apart,
    rows: { sort, find, apart, top, min: question.min ?? usual.min },
    columns: question.columns ?? (by.length === 2 && isFreeText(by[1]) ? USUAL_COLUMNS : Infinity),
    usual,
    series: seriesOf(question, series),
  };
}

export function divides(plan: Plan): boolean {
  return plan.series?.use === 'per';
}
