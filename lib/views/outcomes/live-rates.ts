import { UNKNOWN_REASONS } from '@/lib/analytics/answer';
import { MEASURES } from '@/lib/analytics/measures';
import type { Query } from '@/lib/analytics/query';
import { HEADLINE_RATES, type HeadlineRate } from '@/lib/domain/settings';
import { formatRate, formatValue } from '@/lib/format/numbers';
import { listOf, lowerFirst } from '@/lib/format/words';
import { readChoice, type ViewContext } from '../context';
import { lacking } from '../coverage-words';
import { typePlural } from '../headline';
import { overTime, trendSentence } from '../over-time';
import { present } from '../present';
import { leaders } from '../ranking';
import { lackingGroups } from '../recorded';
import { tabulate } from '../tabulate';
import type { Reference, Row, Series, View } from '../view';
import { withEarlier } from '../with-earlier';

export const BENCHMARK: Reference = { value: 0.9, label: '90%' };
const BENCHMARK_NOTE =
  'The line marks 90%, a goal that many shelters set. It is a convention, not a standard of care.';

/** Wildlife moves a live rate a lot, so it is of dogs and cats unless the reader has chosen the types. */
function ratedAnimals({ scope }: ViewContext): { filters: Query['filters']; who: string } {
  const types = scope.filters?.animal_type ?? ['Dog', 'Cat'];
  return { filters: { animal_type: types }, who: listOf(types.map((type) => typePlural(String(type)))) };
}

/** The shelter's own choice first. */
function ratesOf({ headlineRate }: ViewContext): HeadlineRate[] {
  return [headlineRate, ...HEADLINE_RATES.filter((rate) => rate !== headlineRate)];
}

function nameOf(rate: HeadlineRate): string {
  return lowerFirst(MEASURES[rate].label);
}

function againstBenchmark(rates: number[]): string {
  const reaching = rates.filter((rate) => rate >= BENCHMARK.value).length;
  const noun = rates.length < HEADLINE_RATES.length ? 'known rate' : 'rate';
  if (reaching === rates.length) return `Every ${noun} reaches 90%.`;
  if (reaching === 0) return `No ${noun} reaches 90%.`;
  return `${reaching} of the ${rates.length} ${noun}s ${reaching === 1 ? 'reaches' : 'reach'} 90%.`;
}

export interface LiveRates extends View {
  /** One for each row, with the reason where its rate is unknown. */
  formulas: { label: string; formula: string; unknown?: string }[];
}

export function liveRates(context: ViewContext): LiveRates {
  const { filters, who } = ratedAnimals(context);
  const rates = ratesOf(context);
  const table = tabulate(context, { measures: rates, filters });
  const [{ cells }] = table.data.rows;
  const rows = table.data.series.map(({ label, color }, index): Row => ({
    label,
    color,
    cells: [cells[index]],
  }));
  const known = rates.flatMap((rate, index) => {
    const { value, small } = cells[index];
    return value === null ? [] : [{ rate, value, small }];
  });
  const noneOfThem = cells.some(({ unknown }) => unknown === 'nothing_to_count') && known.length === 0;
  const view = present({
    id: 'live-rates',
    question: 'How many animals leave alive?',
    ...table,
    data: {
      heading: 'Formula',
      series: [{ label: `Rate for ${who}`, format: 'rate', baseNoun: 'animals counted' }],
      rows,
    },
    chart: { kind: 'custom' },
    notes: [BENCHMARK_NOTE],
    missing:
      lacking(context.snapshot, 'outcomes') ??
      (noneOfThem
        ? `These rates count ${who}, and none match. Choose a longer period or another animal type, or remove a filter.`
        : null),
    answer: () => {
      const [{ rate, value, small }] = known;
      const verdict = small
        ? 'That rests on too few animals to trust.'
        : againstBenchmark(known.map((each) => each.value));
      return `The ${nameOf(rate)} for ${who} is ${formatRate(value)}. ${verdict}`;
    },
  });
  const formulas = rates.map((rate, index) => {
    const { unknown } = cells[index];
    return {
      label: MEASURES[rate].label,
      formula: MEASURES[rate].formula,
      unknown: unknown && UNKNOWN_REASONS[unknown],
    };
  });
  return { ...view, formulas };
}

export function liveRatesOverTime(context: ViewContext): View {
  const { filters, who } = ratedAnimals(context);
  const rates = ratesOf(context);
  const timeline = overTime(context, { measures: rates, filters });
  const { series, rows } = timeline.data;
  const known = series.map((_, index) => rows.some(({ cells }) => cells[index].value !== null));
  const quoted = known.indexOf(true);
  // A rate that is never known has no line, so it needs no place in the legend.
  const drawn = series.map((each, index): Series =>
    known[index] || quoted < 0 ? each : { ...each, tableOnly: true },
  );
  return present({
    id: 'live-rates-over-time',
    question: 'Are more animals leaving alive?',
    ...timeline,
    data: { ...timeline.data, series: drawn },
    chart: { kind: 'lines', reference: BENCHMARK },
    notes: [BENCHMARK_NOTE],
    missing: lacking(context.snapshot, 'outcomes'),
    answer: () => trendSentence(timeline.data, `For ${who}, the ${nameOf(rates[quoted])}`, quoted),
  });
}

function spreadSentence(rows: Row[], subject: string): string {
  const trusted = rows.filter(({ cells: [{ value, small }] }) => value !== null && !small);
  if (trusted.length === 0) return 'Every group here has too few animals to trust its rate.';
  const [best, worst] = [leaders(trusted), leaders(trusted, 0, 'lowest')];
  const rate = ([{ cells }]: Row[]): string => formatValue(cells[0].value, 'rate');
  const names = (group: Row[]): string => listOf(group.map(({ label }) => `“${label}”`));
  const proviso = trusted.length < rows.length ? ' Groups too small to trust are not ranked.' : '';
  if (rate(best) === rate(worst)) return `${subject} is ${rate(best)} for ${names(trusted)}.${proviso}`;
  return `${subject} is lowest for ${names(worst)}, at ${rate(worst)}, and highest for ${names(best)}, at ${rate(best)}.${proviso}`;
}

export function liveRateByGroup(context: ViewContext): View {
  const group = readChoice(context.params, 'rate_by', 'Group by', [
    ['age_group', 'Age'],
    ['animal_type', 'Type'],
    ['intake', 'Intake'],
  ]);
  const rate = readChoice(
    context.params,
    'rate',
    'Rate',
    ratesOf(context).map((each) => [each, MEASURES[each].label]),
  );
  const animals = group.value === 'animal_type' ? null : ratedAnimals(context);
  const query: Query = { measures: [rate.value], by: [group.value], filters: animals?.filters };
  const table = tabulate(context, query);
  const rows = table.data.rows.filter(({ cells }) => cells[0].unknown !== 'nothing_to_count');
  return present({
    id: 'live-rate-by-group',
    question: 'Which animals are least likely to leave alive?',
    ...table,
    data: withEarlier(context, query, { ...table.data, rows }),
    chart: { kind: 'bars', horizontal: true, reference: BENCHMARK },
    controls: [group, { ...rate, menu: true }],
    notes: [BENCHMARK_NOTE],
    missing: lacking(context.snapshot, 'outcomes') ?? lackingGroups(context.snapshot, group.value),
    answer: () =>
      spreadSentence(
        rows.filter(({ cells }) => cells[0].value !== null),
        `${animals ? `Among ${animals.who}, the` : 'The'} ${nameOf(rate.value)}`,
      ),
  });
}
