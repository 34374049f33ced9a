import { UNKNOWN_REASONS, type Figure } from '@/lib/analytics/answer';
import type { MeasureName } from '@/lib/analytics/measures';
import type { Query } from '@/lib/analytics/query';
import { queryParams } from '@/lib/analytics/query-url';
import { runQuery } from '@/lib/analytics/run-query';
import { countOfPlural, formatValue, UNKNOWN } from '@/lib/format/numbers';
import { listOf, upperFirst } from '@/lib/format/words';
import { changeOf, type Change } from './comparison';
import type { ViewContext } from './context';
import { gapsIn, gapWords, isNotable, lacking, lackingFor, recordsNeeded } from './coverage-words';
import { chosenSpan } from './periods';
import { cellOf, scoped, seriesOf } from './tabulate';

export interface Headline {
  label: string;
  value: string;
  /** Whom it counts and how many, or why it is unknown. */
  note?: string;
  /** What it lacks, where the files cover its period only in part. */
  partial?: string;
  change?: Change;
  /** The query string of the list of animals behind it. */
  behind?: string;
}

/** A figure can be whole by its own file's dates and still miss years of the period that the page names. */
function partialWords(
  { snapshot, scope }: ViewContext,
  measure: MeasureName,
  { partial }: Figure,
): string | undefined {
  const period = chosenSpan(scope, snapshot);
  for (const records of recordsNeeded(measure)) {
    const gaps = period && !lacking(snapshot, records) ? gapsIn(snapshot, records, period) : [];
    const named = gaps.some(isNotable) || !partial ? gaps.filter(isNotable) : gaps;
    if (named.length) return `No ${records} on file for ${gapWords(named, 1)}`;
  }
  return partial ? 'The files cover only part of this period' : undefined;
}

/** One figure for the page's period and filters, with its change where the page is compared. */
export function headline(
  context: ViewContext,
  measure: MeasureName,
  own: Omit<Query, 'measures' | 'by'> = {},
): Headline {
  const { snapshot, comparison } = context;
  const query = scoped(context, { ...own, measures: [measure] });
  const figure = runQuery(snapshot, query)[0].figures[measure];
  const { label, format, baseNoun, behind } = seriesOf(measure);
  if (figure.value === null) {
    const note = lackingFor(snapshot, query, measure) ?? (figure.unknown && UNKNOWN_REASONS[figure.unknown]);
    return { label, value: UNKNOWN, note };
  }
  const before = comparison && runQuery(snapshot, { ...query, ...comparison.span })[0].figures[measure];
  const partial = partialWords(context, measure, figure);
  const few = cellOf(measure, figure).small ? ', too few to trust' : '';
  return {
    label,
    value: formatValue(figure.value, format),
    note: baseNoun && `${countOfPlural(figure.base, baseNoun)}${few}`,
    partial,
    change: before
      ? changeOf(measure, { ...figure, partial: !!partial }, before, comparison.label)
      : undefined,
    behind: behind && figure.base > 0 ? queryParams({ ...query, measures: [behind] }).toString() : undefined,
  };
}

/** Wildlife moves a live rate a lot, so it is of dogs and cats unless the reader has chosen the types. */
export function headlineRate(context: ViewContext, measure: MeasureName = context.headlineRate): Headline {
  const types = context.scope.filters?.animal_type ?? ['Dog', 'Cat'];
  const rate = headline(context, measure, { filters: { animal_type: types } });
  if (rate.value === UNKNOWN) return rate;
  return {
    ...rate,
    note: `${upperFirst(listOf(types.map((type) => typePlural(String(type)))))}, ${rate.note}`,
  };
}

/** An animal type inside a sentence: `dogs`, `livestock`, `other animals`. */
export function typePlural(type: string): string {
  return type === 'Other' ? 'other animals' : type === 'Livestock' ? 'livestock' : `${type.toLowerCase()}s`;
}
