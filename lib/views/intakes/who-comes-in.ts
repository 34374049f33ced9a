import { DIMENSIONS, valueLabel } from '@/lib/analytics/dimensions';
import type { Query } from '@/lib/analytics/query';
import { runQuery } from '@/lib/analytics/run-query';
import { formatRate } from '@/lib/format/numbers';
import { lowerFirst } from '@/lib/format/words';
import { commonest, totalOf, type Part } from '../commonest';
import type { ViewContext } from '../context';
import { lacking } from '../coverage-words';
import { present } from '../present';
import { withShares } from '../ranking';
import { describeQuery, filterOf, scoped, tabulate } from '../tabulate';
import { topGroups } from '../top-groups';
import type { View } from '../view';
import { withEarlier } from '../with-earlier';

const QUESTIONS = {
  condition: 'In what condition do they arrive?',
  breed: 'Which breeds come in most?',
};

/** "Not recorded" is no answer to which is most common, so it is told apart. */
function summary(
  context: ViewContext,
  what: string,
  recorded: Part[],
  blanks: number,
): { missing: string | null; answer: () => string } {
  const total = totalOf(recorded) + blanks;
  const gap = blanks > 0 ? ` No ${what} is recorded for ${formatRate(blanks / total)}.` : '';
  return {
    missing:
      lacking(context.snapshot, 'intakes') ??
      (blanks > 0 && blanks === total ? `The files give no ${what} for these intakes.` : null),
    answer: () => commonest(recorded, blanks > 0 ? `known ${what}` : what, 'intake', total) + gap,
  };
}

export function intakesByAge(context: ViewContext): View {
  const query: Query = { measures: ['intakes'], by: ['age_group'] };
  const table = tabulate(context, query);
  const parts = table.data.rows.map(({ label, cells }) => ({
    label: lowerFirst(label),
    count: cells[0].value ?? 0,
  }));
  const isUnknown = ({ label }: Part): boolean => label === lowerFirst(valueLabel('age_group', 'unknown'));
  return present({
    id: 'intakes-by-age',
    question: 'How old are animals when they come in?',
    ...table,
    data: withShares(withEarlier(context, query, table.data)),
    chart: { kind: 'bars', horizontal: true },
    ...summary(
      context,
      'age',
      parts.filter((part) => !isUnknown(part)),
      totalOf(parts.filter(isUnknown)),
    ),
  });
}

/** By a dimension in the shelter's own words, of which there may be thousands. */
export function intakesByText(context: ViewContext, dimension: keyof typeof QUESTIONS): View {
  const query = scoped(context, { measures: ['intakes'], by: [dimension] });
  const answer = runQuery(context.snapshot, query);
  const recorded = answer.flatMap(({ keys, figures }) =>
    keys[dimension] === null ? [] : [{ label: `“${keys[dimension]}”`, count: figures.intakes.base }],
  );
  const blanks = answer.find(({ keys }) => keys[dimension] === null)?.figures.intakes.base ?? 0;
  return present({
    id: `intakes-by-${dimension}`,
    question: QUESTIONS[dimension],
    ...describeQuery(context, query, answer),
    ...topGroups(context, answer, {
      measure: 'intakes',
      heading: DIMENSIONS[dimension].label,
      param: `${dimension}s_shown`,
      describe: ({ [dimension]: value = null }) => ({
        label: valueLabel(dimension, value),
        filter: filterOf(context, dimension, value),
        ...(value === null && { color: 'slate' }),
      }),
    }),
    chart: { kind: 'bars', horizontal: true },
    ...summary(context, dimension, recorded, blanks),
  });
}
