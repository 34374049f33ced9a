import { lowerFirst } from '@/lib/format/words';
import { commonest, seriesTotals } from './commonest';
import { readChoice, type ViewContext } from './context';
import { lacking } from './coverage-words';
import { overTime } from './over-time';
import { present } from './present';
import { lackingIntakeKinds } from './recorded';
import type { View } from './view';

const MIXES = {
  intake: { measure: 'intakes', question: 'Why do animals come in?', what: 'kind of intake' },
  outcome: { measure: 'outcomes', question: 'How do animals leave?', what: 'outcome' },
} as const;

/** Intakes or outcomes over time, stacked by their category. */
export function mixOverTime(context: ViewContext, kind: keyof typeof MIXES): View {
  const { measure, question, what } = MIXES[kind];
  const shown = readChoice(context.params, 'mix', 'Counts or shares', [
    ['stacked', 'Counts'],
    ['share', 'Shares'],
  ]);
  const timeline = overTime(context, { measures: [measure], by: [kind] });
  const totals = seriesTotals(timeline.data).map(({ label, count }) => ({ label: lowerFirst(label), count }));
  const withoutKinds = kind === 'intake' && lackingIntakeKinds(context.snapshot);
  return present({
    id: `${kind}-mix`,
    question,
    ...timeline,
    chart: { kind: 'bars', stack: shown.value },
    controls: [shown, ...timeline.controls],
    missing: lacking(context.snapshot, measure),
    answer: () =>
      withoutKinds ? `${withoutKinds} The chart shows all intakes together.` : commonest(totals, what, kind),
  });
}
