/** The settings that mean something for an answer, as the controls that change them. */
import { isOfCompletedStays } from '@/lib/analytics/measures';
import { formatCount } from '@/lib/format/numbers';
import { seriesLabel, type Series } from '@/lib/series/series';
import { readChoice, readSearch, type ViewContext } from '@/lib/views/context';
import { counting } from '@/lib/views/length-of-stay/counting';
import type { Control } from '@/lib/views/view';
import { groupLabel } from './choose-groups';
import type { Exploration } from './explore';
import { USUAL_COLUMNS } from './plan';
import { SERIES_USES, SORTS, USUAL_PER, type Question } from './question';
import { isFreeText, isOrdered, isPerAnimal, sizeNoun } from './traits';

const TOPS = [3, 5, 10, 20, 50, 100, Infinity];
const MINIMUMS = [1, 5, 10, 20, 50, 100];
const MOST_OFFERED_APART = 40;

function written(number: number): string {
  return number === Infinity ? 'all' : String(number);
}

/** A number that the address gives and the menu lacks joins the menu. */
function numberMenu(
  param: string,
  label: string,
  { value, usual, offered }: { value: number; usual: number; offered: number[] },
  name: (number: number) => string,
): Control {
  const numbers = [...new Set([...offered, value, usual])].sort((a, b) => a - b);
  const options = numbers.map((number) => ({ value: written(number), label: name(number) }));
  return { param, label, value: written(value), usual: written(usual), options };
}

function topName(top: number): string {
  return top === Infinity ? 'All' : `Top ${formatCount(top)}`;
}

function apartMenu({ plan, selection }: Required<Exploration>): Control[] {
  const { named = [] } = selection.rows ?? {};
  const { apart } = plan.rows;
  const by = plan.pairs ? plan.by : plan.by.slice(0, 1);
  const names = apart ? [apart] : named.slice(0, MOST_OFFERED_APART).map(({ keys }) => groupLabel(by, keys));
  if (plan.pairs || (!apart && names.length < 3)) return [];
  const options = [
    { value: '', label: 'No' },
    ...[...new Set(names)].map((name) => ({ value: name, label: name })),
  ];
  return [{ param: 'apart', label: 'One group against the rest', value: apart, options }];
}

function groupSettings({ params }: ViewContext, exploration: Required<Exploration>): Control[] {
  const { by, measures, pairs, timeline, rows, columns, usual } = exploration.plan;
  if (by.length === 0) return [];
  const sort = readChoice(params, 'sort', 'Order', SORTS);
  if (!pairs && isOrdered(by[0]) && rows.sort !== 'name') sort.options?.pop();
  const noun = sizeNoun(measures[0]);
  const least = (min: number): string => (min === 1 ? 'Any size' : `At least ${formatCount(min)} ${noun}`);
  const across = {
    value: columns,
    usual: isFreeText(by.at(-1) ?? by[0]) ? USUAL_COLUMNS : Infinity,
    offered: [3, 6, 12, 30],
  };
  return [
    sort,
    ...(timeline
      ? []
      : [numberMenu('top', 'Groups shown', { value: rows.top, usual: usual.top, offered: TOPS }, topName)]),
    ...(by.length === 2 && !pairs && (!isOrdered(by[1]) || columns < Infinity)
      ? [numberMenu('columns', 'Groups of the second split', across, topName)]
      : []),
    ...(!timeline || by.length === 2 || measures.some(isPerAnimal)
      ? [numberMenu('min', 'Smallest group', { value: rows.min, usual: usual.min, offered: MINIMUMS }, least)]
      : []),
    ...(pairs || isFreeText(by[0]) || rows.find ? [readSearch(params, 'find', 'Find by name')] : []),
    ...apartMenu(exploration),
  ];
}

function staySettings(context: ViewContext, { measures }: Question): Control[] {
  const [cohort, sameDay] = counting(context).controls;
  if (measures.some(isOfCompletedStays)) return [cohort, sameDay];
  return measures.includes('km_median_days') ? [sameDay] : [];
}

function seriesSettings({ params }: ViewContext, { series }: Question, all: readonly Series[]): Control[] {
  const options = all.map((each) => ({ value: each.key, label: seriesLabel(each) }));
  if (!series && all.length === 0) return [];
  const key = series?.key ?? '';
  const gone = key && !all.some((each) => each.key === key) ? [{ value: key, label: key }] : [];
  const per = { value: series?.per ?? USUAL_PER, usual: USUAL_PER, offered: [1, 100, 1000, 10_000, 100_000] };
  return [
    {
      param: 'series',
      label: 'Context series',
      value: key,
      options: [{ value: '', label: 'None' }, ...options, ...gone],
    },
    ...(series ? [readChoice(params, 'series_as', 'Use of the series', SERIES_USES)] : []),
    ...(series?.use === 'per' ? [numberMenu('per', 'Per', per, formatCount)] : []),
  ];
}

export function settingsFor(
  context: ViewContext,
  question: Question,
  exploration: Exploration,
  series: readonly Series[],
): Control[] {
  const { plan, selection, kind } = exploration;
  return [
    ...(plan && selection && kind ? groupSettings(context, { ...exploration, plan, selection, kind }) : []),
    ...staySettings(context, question),
    ...seriesSettings(context, question, series),
  ];
}
