/** What the charts over time share: the reader's choice of step, and the sentence that sums one up. */
import type { Query } from '@/lib/analytics/query';
import { formatValue } from '@/lib/format/numbers';
import { readChoice, type ViewContext } from './context';
import { timeStep } from './periods';
import { trimUnknown } from './ranking';
import { tabulate, type Tabulation } from './tabulate';
import type { Control, Data } from './view';

export interface Timeline extends Tabulation {
  controls: Control[];
}

/** Runs a query by time first. One `step` in the URL serves every such chart of a page. */
export function overTime(context: ViewContext, query: Query): Timeline {
  const control = readChoice(context.params, 'step', 'Step of time', [
    ['auto', 'Step to fit the period'],
    ['month', 'By month'],
    ['quarter', 'By quarter'],
    ['year', 'By year'],
    ['fiscal_year', 'By fiscal year'],
  ]);
  const step = control.value === 'auto' ? timeStep(context.scope, context.snapshot) : control.value;
  const table = tabulate(context, { ...query, by: [step, ...(query.by ?? [])], fill: true });
  return { ...table, data: trimUnknown(table.data), controls: [control] };
}

/** `in 2024`, `on Jun 3, 2024`, `in the week of Jun 3, 2024` */
export function during({ heading }: Data, label: string): string {
  return heading === 'Day' ? `on ${label}` : `in ${label.replace(/^Week/, 'the week')}`;
}

/** From the first period to the last. A partial or a small one would mislead, so neither is quoted. */
export function trendSentence(data: Data, subject: string, series = 0): string {
  const { format } = data.series[series];
  const [first, ...later] = data.rows.flatMap(({ label, cells }) => {
    const { value, partial, small } = cells[series];
    if (value === null || partial || small) return [];
    return [{ value, text: formatValue(value, format), when: during(data, label) }];
  });
  const last = later.at(-1);
  if (!first) return `No whole ${data.heading.toLowerCase()} here has enough animals to show a trend.`;
  if (!last) return `${subject} was ${first.text} ${first.when}.`;
  if (first.text === last.text) return `${subject} was ${first.text} both ${first.when} and ${last.when}.`;
  const verb = last.value > first.value ? 'rose' : 'fell';
  return `${subject} ${verb} from ${first.text} ${first.when} to ${last.text} ${last.when}.`;
}
