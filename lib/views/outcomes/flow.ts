import { valueLabel } from '@/lib/analytics/dimensions';
import { INTAKE_NAMES, valuesOf } from '@/lib/domain/vocabulary';
import { countOf, formatRate } from '@/lib/format/numbers';
import { listOf, lowerFirst } from '@/lib/format/words';
import { fixedColor } from '../colors';
import { largest, totalOf } from '../commonest';
import type { ViewContext } from '../context';
import { lacking } from '../coverage-words';
import { present } from '../present';
import { lackingIntakeKinds } from '../recorded';
import { filterOf, tabulate } from '../tabulate';
import type { Data, View } from '../view';

const MOST_PATHS_NAMED = 2;

function flowSentence({ series, rows }: Data): string {
  const paths = rows.flatMap((row) =>
    row.cells.map(({ value }, index) => ({
      label: `from ${lowerFirst(row.label)} to ${lowerFirst(series[index].label)}`,
      count: value ?? 0,
      ended: series[index].label !== valueLabel('outcome', null),
    })),
  );
  const total = totalOf(paths);
  const top = largest(paths.filter(({ ended, count }) => ended && count > 0));
  if (top.length === 0)
    return `No outcome is on record for ${total === 1 ? 'this intake' : `these ${countOf(total, 'intake')}`}.`;
  const share = `${formatRate(top[0].count / total)} of ${countOf(total, 'intake')}`;
  if (top.length === 1) return `The most common path is ${top[0].label}: ${share}.`;
  const named = top.length > MOST_PATHS_NAMED ? '' : `, ${listOf(top.map(({ label }) => label))}`;
  return `${top.length} paths tie as the most common${named}: each is ${share}.`;
}

/** Rows are kinds of intake, and series are the outcomes that those stays came to. */
export function intakeToOutcome(context: ViewContext): View {
  const table = tabulate(context, { measures: ['intakes'], by: ['intake', 'outcome'] });
  const colors = new Map(
    valuesOf(INTAKE_NAMES).map((kind) => [filterOf(context, 'intake', kind), fixedColor('intake', kind)]),
  );
  const rows = table.data.rows.map((row) => ({ ...row, color: colors.get(row.filter) }));
  return present({
    id: 'intake-to-outcome',
    question: 'Where does each kind of intake end up?',
    ...table,
    data: { ...table.data, rows },
    chart: { kind: 'custom' },
    notes: [
      'It follows the animals that came in during the period, whenever they left, so it differs from the period’s outcomes.',
      '“No outcome record” holds animals still in care, and stays whose outcome is not in the files.',
    ],
    missing: lacking(context.snapshot, 'intakes', 'outcomes') ?? lackingIntakeKinds(context.snapshot),
    answer: () => flowSentence(table.data),
  });
}
