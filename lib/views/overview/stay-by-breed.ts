import type { Group } from '@/lib/analytics/answer';
import { valueLabel } from '@/lib/analytics/dimensions';
import { scopeParams } from '@/lib/analytics/query-url';
import { runQuery } from '@/lib/analytics/run-query';
import { Problem } from '@/lib/domain/problem';
import { countOf, formatCount } from '@/lib/format/numbers';
import { fixedColor } from '../colors';
import { readChoice, readSearch, type ViewContext } from '../context';
import { present } from '../present';
import { cellOf, describeQuery, scoped, seriesOf } from '../tabulate';
import type { Control, Row, View } from '../view';
import { daysOf, statistic, type Statistic } from './length-of-stay';

const PAGE_SIZE = 25;
const LEAST_STAYS = [20, 1, 5, 10, 50, 100];

function nameOf({ keys: { animal_type = null, breed = null } }: Group<never>): string {
  return `${breed ?? 'Breed not recorded'} (${valueLabel('animal_type', animal_type)})`;
}

function breedRow(group: Group<Statistic['measure']>, measure: Statistic['measure']): Row {
  const { animal_type = null, breed = null } = group.keys;
  return {
    label: nameOf(group),
    color: fixedColor('animal_type', animal_type),
    filter: scopeParams({ filters: { animal_type: [animal_type], breed: [breed] } }).toString(),
    cells: [cellOf(measure, group.figures[measure])],
  };
}

/** A page past the end, as a narrower filter leaves in the URL, is the last one. */
function pageControl({ params }: ViewContext, breeds: number): Control {
  const text = params.get('breed_page') ?? '1';
  if (!/^[1-9]\d*$/.test(text)) {
    throw new Problem('invalid_query', `"${text}" is not a value of breed_page. Use a whole number from 1.`);
  }
  const pages = Math.max(1, Math.ceil(breeds / PAGE_SIZE));
  const options = Array.from({ length: pages }, (_, page) => ({
    value: String(page + 1),
    label: `${page * PAGE_SIZE + 1}–${Math.min(breeds, (page + 1) * PAGE_SIZE)} of ${formatCount(breeds)}`,
  }));
  return {
    param: 'breed_page',
    label: 'Breeds shown',
    value: String(Math.min(Number(text), pages)),
    options,
    menu: true,
  };
}

export function stayByBreed(context: ViewContext): View {
  const { measure, words, control } = statistic(context);
  const order = readChoice(context.params, 'breed_order', 'Order', [
    ['longest', 'Longest'],
    ['shortest', 'Shortest'],
  ]);
  const least = readChoice(
    context.params,
    'breed_min',
    'Smallest group',
    LEAST_STAYS.map((stays) => [String(stays), stays === 1 ? 'Any group size' : `At least ${stays} stays`]),
  );
  const search = readSearch(context.params, 'breed_search', 'Search breeds');
  const query = scoped(context, { measures: [measure], by: ['animal_type', 'breed'] });
  const answer = runQuery(context.snapshot, query);

  const known = answer.filter(({ figures }) => figures[measure].value !== null);
  const text = search.value.toLowerCase();
  const found = text ? known.filter((group) => nameOf(group).toLowerCase().includes(text)) : known;
  const sign = order.value === 'longest' ? -1 : 1;
  const ranked = found
    .filter(({ figures }) => figures[measure].base >= Number(least.value))
    .sort(
      ({ figures: { [measure]: a } }, { figures: { [measure]: b } }) =>
        sign * ((a.value ?? 0) - (b.value ?? 0)) || b.base - a.base,
    );
  const page = pageControl(context, ranked.length);
  const start = (Number(page.value) - 1) * PAGE_SIZE;
  const shown = known.length ? ranked.slice(start, start + PAGE_SIZE) : answer.slice(0, 1);
  const enough = least.value === '1' ? '' : ` with at least ${least.value} stays`;
  const matching = text && ` matching “${search.value}”`;

  function whyNone(): string | null {
    if (!known.length || ranked.length) return null;
    if (!found.length) return `No breed matches “${search.value}”. Try fewer letters.`;
    return `No breed${matching} has ${least.value} completed stays here. Choose a smaller group size, or a longer period.`;
  }

  function sentence(): string {
    const first = breedRow(ranked[0], measure);
    const ties = ranked.filter(({ figures }) => figures[measure].value === first.cells[0].value).length - 1;
    const days = `${daysOf(first)} ${words}`;
    if (ranked.length === 1) return `${first.label} is the only breed${matching}${enough}: ${days}.`;
    const leader = ties ? `${first.label} and ${countOf(ties, 'other')} stay` : `${first.label} stays`;
    return `Of ${formatCount(ranked.length)} breeds${matching}${enough}, ${leader} ${order.value}: ${days}.`;
  }

  return present({
    id: 'stay-by-breed',
    question: 'How many days does an animal stay, by type and breed?',
    ...describeQuery(context, query, answer),
    data: {
      heading: 'Breed',
      series: [seriesOf(measure)],
      rows: shown.map((group) => breedRow(group, measure)),
    },
    chart: { kind: 'bars', horizontal: true },
    explore: {
      view: 'ranking',
      sort: order.value === 'longest' ? 'highest' : 'lowest',
      top: String(start + PAGE_SIZE),
      min: least.value,
      find: search.value,
    },
    controls: [
      control,
      order,
      { ...least, menu: true },
      ...(ranked.length > PAGE_SIZE ? [page] : []),
      search,
    ],
    notes:
      found.length > ranked.length
        ? [
            `Not ranked, for having fewer than ${least.value} stays: ${countOf(found.length - ranked.length, 'breed')}.`,
          ]
        : [],
    missing: whyNone(),
    answer: sentence,
  });
}
