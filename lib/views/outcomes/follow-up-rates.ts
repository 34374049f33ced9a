/** The two rates that follow an animal from one record to a later one. */
import { RETURN_DAYS } from '@/lib/domain/stays';
import { countOf, formatRate } from '@/lib/format/numbers';
import type { ViewContext } from '../context';
import { lacking } from '../coverage-words';
import { overTime, trendSentence } from '../over-time';
import { present } from '../present';
import { lackingIntakeKinds } from '../recorded';
import { tabulate } from '../tabulate';
import type { View } from '../view';

const RATES = {
  reclaim_rate: {
    id: 'reclaim-rate',
    question: 'How many strays go back to their owners?',
    noun: 'stray',
    happened: 'went back to an owner',
    none: 'No strays match. Choose a longer period, or remove a filter.',
    note: 'A stray that is still in care may yet be reclaimed, so the latest weeks can rise.',
  },
  adoption_return_rate: {
    id: 'adoption-return-rate',
    question: 'How many adopted animals come back?',
    noun: 'adoption',
    happened: `ended in a return within ${RETURN_DAYS} days`,
    none: `No adoption here is followed by ${RETURN_DAYS} days of intake records. Choose an earlier or longer period, or remove a filter.`,
    note: `Adoptions in the last ${RETURN_DAYS} days of the files are too recent to count.`,
  },
} as const;

export function followUpRate(context: ViewContext, measure: keyof typeof RATES): View {
  const { id, question, noun, happened, none, note } = RATES[measure];
  const timeline = overTime(context, { measures: [measure] });
  const [{ value, base = 0, unknown }] = tabulate(context, { measures: [measure] }).data.rows[0].cells;
  const tooRecent = measure === 'adoption_return_rate' && unknown === 'no_window';
  return present({
    id,
    question,
    ...timeline,
    chart: { kind: 'lines', area: true },
    notes: [note],
    missing:
      lacking(context.snapshot, 'intakes', 'outcomes') ??
      lackingIntakeKinds(context.snapshot) ??
      (unknown === 'nothing_to_count' || tooRecent ? none : null),
    answer: () => {
      const overall = value === null ? '' : `Of ${countOf(base, noun)}, ${formatRate(value)} ${happened}. `;
      return overall + trendSentence(timeline.data, 'The rate');
    },
  });
}
