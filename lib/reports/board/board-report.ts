import { MEASURES, type MeasureName } from '@/lib/analytics/measures';
import type { Snapshot } from '@/lib/analytics/snapshot';
import type { HeadlineRate } from '@/lib/domain/settings';
import { formatDay, formatSpan } from '@/lib/format/dates';
import { lowerFirst } from '@/lib/format/words';
import { earlierSpan } from '@/lib/views/comparison';
import type { ViewContext } from '@/lib/views/context';
import { headline, headlineRate, type Headline } from '@/lib/views/headline';
import type { View } from '@/lib/views/view';
import type { ReportPeriod } from '../period';
import { whatChanged } from './changes';
import { byKind, monthEndCount, monthlyFlow, twelveMonths } from './views';

export interface BoardReport {
  /** The days that it is compared with. */
  earlier: string;
  headlines: Headline[];
  changes: string[];
  trends: View[];
  kinds: View[];
  method: { term: string; text: string }[];
}

function methodOf(measure: MeasureName): BoardReport['method'][number] {
  const { label, formula, leftOut } = MEASURES[measure];
  return { term: label, text: `${formula} Left out: ${lowerFirst(leftOut)}` };
}

export function boardReport(snapshot: Snapshot, rate: HeadlineRate, { span }: ReportPeriod): BoardReport {
  const before = earlierSpan('year', span);
  const comparison = { span: before, label: formatSpan(before) };
  const context: ViewContext = {
    snapshot,
    scope: span,
    headlineRate: rate,
    comparison,
    params: new URLSearchParams(),
  };
  const liveRate = headlineRate(context);
  const inCare = headline(context, 'in_care');
  const kinds = [byKind(context, 'outcome'), byKind(context, 'intake')];
  const year = twelveMonths(context, span.to);
  const measures = ['intakes', 'outcomes', 'adoptions', rate, 'median_days', 'in_care'] as const;
  return {
    earlier: comparison.label,
    headlines: measures.map((measure) => {
      if (measure === 'in_care')
        return { ...inCare, note: inCare.note ?? `At the close of ${formatDay(span.to)}` };
      return measure === rate ? liveRate : headline(context, measure);
    }),
    changes: whatChanged(kinds, liveRate, comparison.label),
    trends: [monthlyFlow(year), monthEndCount(year, span.to)],
    kinds,
    method: [
      {
        term: 'Period',
        text: `${formatDay(span.from)} to ${formatDay(span.to)}, against the same days a year before. A period that the files cover only in part is compared with nothing. Figures are of all animals, but the ${lowerFirst(MEASURES[rate].label)} is of dogs and cats.`,
      },
      ...measures.map(methodOf),
    ],
  };
}
