/** What the preview and the command both say about an import of series. */
import { listOf } from '@/lib/format/words';
import type { PlannedSeries } from './plan';
import type { Findings } from './read/draft';
import { RULE_WORDS } from './series';

export function dateOrderWarning({ ambiguous: { date } }: Findings): string | null {
  if (!date) return null;
  const first = date.order === 'month_first' ? 'month' : 'day';
  return `The dates of ${date.file} don’t show whether the day or the month comes first. They are read with the ${first} first.`;
}

/** Files and columns that gave nothing. */
export function leftOutWords({ skipped, leftOut }: Findings): string[] {
  return [
    ...skipped.map(({ name, reason }) => `${name} is left out. ${reason}`),
    ...leftOut.map(({ file, headers }) => {
      const shown = headers.length > 12 ? [...headers.slice(0, 10), `${headers.length - 10} more`] : headers;
      return `Not stored from ${file}: ${listOf(shown)}.`;
    }),
  ];
}

/** How its cells were taken, and what it changes of the stored series besides values. */
export function seriesNotes({ notes, facts, stored }: PlannedSeries): string[] {
  if (!stored) return notes;
  const changes = [
    stored.name !== facts.name && `its name from “${stored.name}”`,
    stored.unit !== facts.unit && `its unit from ${stored.unit || 'none'}`,
    stored.rule !== facts.rule && `its rule from “${RULE_WORDS[stored.rule].name}”`,
  ].filter((change) => change !== false);
  return changes.length > 0
    ? [...notes, `This changes ${listOf(changes)}, for the stored values too.`]
    : notes;
}
