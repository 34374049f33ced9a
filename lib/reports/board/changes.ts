/** The few sentences on what changed most since a year before. */
import { formatCount, formatRate } from '@/lib/format/numbers';
import { lowerFirst } from '@/lib/format/words';
import type { Headline } from '@/lib/views/headline';
import type { View } from '@/lib/views/view';

const MOST_KINDS = 3;

/** By the number of animals, since a rare kind can double without mattering. */
function largestMoves(views: readonly View[]): string[] {
  return views
    .flatMap(({ data: { heading, series, rows } }) =>
      rows.flatMap(({ label, cells: [now, before] }) => {
        if (now.value === null || !before || before.value === null || now.value === before.value) return [];
        const size = Math.abs(now.value - before.value);
        const share = before.value > 0 ? ` (${formatRate(size / before.value)})` : '';
        const move = `${now.value > before.value ? 'rose' : 'fell'} by ${formatCount(size)}${share}`;
        const ends = `to ${formatCount(now.value)} from ${formatCount(before.value)} in ${series[1].label}`;
        return [{ size, text: `Among ${lowerFirst(heading)}s, ${lowerFirst(label)} ${move}, ${ends}.` }];
      }),
    )
    .sort((a, b) => b.size - a.size)
    .slice(0, MOST_KINDS)
    .map(({ text }) => text);
}

function rateMove({ label, value, change }: Headline): string[] {
  if (!change?.direction) return [];
  return [
    `The ${lowerFirst(label)} of dogs and cats was ${value}, ${lowerFirst(change.text)} ${change.against}.`,
  ];
}

/** `kinds` have the year before as a second series only where it can be compared. */
export function whatChanged(kinds: readonly View[], rate: Headline, earlierLabel: string): string[] {
  const sentences = [...largestMoves(kinds), ...rateMove(rate)];
  if (sentences.length > 0) return sentences;
  return kinds.some(({ data }) => data.series.length > 1)
    ? [`No kind of intake or outcome that can be compared differs from ${earlierLabel}.`]
    : [`Nothing is compared with ${earlierLabel}: that needs whole counts of each kind in both periods.`];
}
