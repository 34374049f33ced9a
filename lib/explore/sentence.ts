/** The answer in a sentence. It quotes no partial period, and no group too small to trust, without saying so. */
import { DIMENSIONS } from '@/lib/analytics/dimensions';
import { MEASURES, type MeasureName } from '@/lib/analytics/measures';
import { countOf, countOfPlural, formatCount, formatRate, formatValue } from '@/lib/format/numbers';
import { listOf, lowerFirst, upperFirst } from '@/lib/format/words';
import { FLAGS } from '@/lib/views/cell-flags';
import { largest, seriesTotals } from '@/lib/views/commonest';
import { during, trendSentence } from '@/lib/views/over-time';
import { leaders } from '@/lib/views/ranking';
import { SMALL_GROUP } from '@/lib/views/tabulate';
import type { Cell, Row } from '@/lib/views/view';
import { measureLabel, type Grid } from './grid';
import { divides, type Plan } from './plan';
import { addsUp, isPerAnimal, isPeriod, sizeNoun } from './traits';

const MOST_TIES_NAMED = 2;

type End = 'highest' | 'lowest';

/** `the median stay`, `the number of intakes` */
export function subjectOf(plan: Plan, measure: MeasureName): string {
  const label = lowerFirst(measureLabel(plan, measure));
  if (isPerAnimal(measure)) return `the ${label}${label.includes(',') ? ',' : ''}`;
  return label.startsWith('average ')
    ? label.replace('average', 'the average number of')
    : `the number of ${label}`;
}

function names(rows: Row[]): string {
  if (rows.length > MOST_TIES_NAMED) return `${rows[0].label} and ${countOf(rows.length - 1, 'other')}`;
  return listOf(rows.map(({ label }) => label));
}

/** One measure's figures, each named for a sentence. */
interface Figures {
  subject: string;
  show: (row: Row) => string;
  /** Those that may be ranked. */
  trusted: Row[];
  all: Row[];
}

function figuresOf(plan: Plan, grid: Grid, measure: MeasureName): Figures {
  const own = grid.series.flatMap((series, at) =>
    series.measure === measure && !series.earlier ? [{ ...series, at }] : [],
  );
  const quoted = (name: string): string =>
    plan.by.every((each) => DIMENSIONS[each].time) ? name : `“${name}”`;
  const all = grid.rows.flatMap((row) =>
    own.map(({ at, keys, label, rest }): Row => ({
      label: quoted(keys ? `${row.label}, ${label}` : row.label),
      rest: row.rest ?? rest,
      cells: [row.cells[at]],
    })),
  );
  const known = all.filter(({ cells: [{ value, small }], rest }) => value !== null && !small && !rest);
  const whole = known.filter(({ cells }) => !cells[0].partial);
  return {
    subject: upperFirst(subjectOf(plan, measure)),
    show: ({ cells }) => formatValue(cells[0].value, own[0].format),
    // Kinds of animal share one partial period, and can be ranked within it. Periods can't.
    trusted: plan.by.some(isPeriod) || whole.length > 0 ? whole : known,
    all,
  };
}

/** Opens a claim of "highest" or "lowest" with the groups that it is among, where the chart would belie it. */
function among({ trusted, all }: Figures, ends: readonly End[], someUnnamed: boolean, claim: string): string {
  const ranked = new Set(trusted);
  const passedOver = ends.flatMap((end) => {
    const quoted = leaders(trusted, 0, end)[0].cells[0].value ?? 0;
    return all
      .filter((row) => !row.rest && !ranked.has(row))
      .map(({ cells }) => cells[0])
      .filter(({ value }) => value !== null && (end === 'highest' ? value > quoted : value < quoted));
  });
  const left = new Set(passedOver.map(({ small }) => (small ? 'small groups' : 'partial figures')));
  const limits = [
    ...(someUnnamed ? ['of the groups shown'] : []),
    ...(left.size > 0 ? [`leaving out ${listOf([...left])}`] : []),
  ];
  return upperFirst([...limits, claim].join(', '));
}

function oneFigure({ subject, show, all: [row] }: Figures, measure: MeasureName): string {
  const [{ value, base, small, partial }]: Cell[] = row.cells;
  if (value === null) return `${subject} is unknown.`;
  const from =
    base !== undefined && isPerAnimal(measure)
      ? `, from ${countOfPlural(base, MEASURES[measure].baseNoun)}`
      : '';
  const flag = small ? ` (${FLAGS.small})` : partial ? ` (${FLAGS.partial})` : '';
  return `${subject} is ${show(row)}${from}${flag}.`;
}

function spread(figures: Figures, someUnnamed: boolean, onlyEnd?: End): string {
  const { subject, show, trusted, all } = figures;
  const rest = all.filter((row) => row.rest && row.cells[0].value !== null && !row.cells[0].small);
  if (trusted.length === 0) return 'No group here is whole and large enough to quote.';
  const [high, low] = [leaders(trusted), leaders(trusted, 0, 'lowest')];
  if (show(high[0]) === show(low[0])) {
    const against = rest.length === 1 ? `, against ${show(rest[0])} for all others` : '';
    return `${subject} is ${show(high[0])} for ${names(trusted)}${against}.`;
  }
  const words = {
    highest: `highest for ${names(high)}, at ${show(high[0])}`,
    lowest: `lowest for ${names(low)}, at ${show(low[0])}`,
  };
  const ends: End[] = onlyEnd ? [onlyEnd] : ['highest', 'lowest'];
  const claim = `${lowerFirst(subject)} is ${ends.map((end) => words[end]).join(', and ')}.`;
  return among(figures, ends, someUnnamed, claim);
}

function largestPart(figures: Figures, noun: string, mayHideLarger: boolean): string {
  const { trusted, all } = figures;
  const total = all.reduce((sum, { cells }) => sum + (cells[0].value ?? 0), 0);
  const most = leaders(trusted);
  const count = most[0].cells[0].value ?? 0;
  const share = `${formatCount(count)}${most.length > 1 ? ' each' : ''} of ${countOfPlural(total, noun)} (${formatRate(count / total)})`;
  if (trusted.length === 1) return `${names(most)} has ${share}.`;
  const tieMayGoOn = most.length === trusted.length && all.some(({ rest }) => rest);
  const claim = `${names(most)} ${most.length > 1 ? 'have' : 'has'} the most: ${share}.`;
  return among(figures, ['highest'], mayHideLarger || tieMayGoOn, claim);
}

function trend(grid: Grid, figures: Figures, at: number): string {
  const { subject, show, trusted, all } = figures;
  const sentence = trendSentence(grid, subject, at);
  const peaks = leaders(trusted);
  if (peaks.length === 0 || peaks[0] === trusted[0] || peaks[0] === trusted.at(-1)) return sentence;
  const [first, second] = peaks
    .slice(0, MOST_TIES_NAMED)
    .map((peak) => during(grid, grid.rows[all.indexOf(peak)].label));
  const others = countOf(peaks.length - 1, `other ${grid.heading.toLowerCase()}`);
  const when = second ? `${first} and ${peaks.length > MOST_TIES_NAMED ? others : second}` : first;
  return `${sentence} ${among(figures, ['highest'], false, `it was highest ${when}, at ${show(peaks[0])}.`)}`;
}

/** The groups side by side in the latest period that is whole. */
function latestPeriod(plan: Plan, grid: Grid, measure: MeasureName): string {
  const own = grid.series.flatMap((series, at) => (series.measure === measure ? [{ ...series, at }] : []));
  const row = grid.rows.findLast(
    ({ cells }) =>
      own.some(({ at }) => cells[at].value !== null) && own.every(({ at }) => !cells[at].partial),
  );
  if (!row) return `No whole ${grid.heading.toLowerCase()} here has figures to quote.`;
  const across: Grid = {
    heading: '',
    series: [{ ...own[0], keys: undefined }],
    rows: own.map(({ label, rest, at }) => ({ label, rest, cells: [row.cells[at]] })),
  };
  const sentence = ofMeasure({ ...plan, by: plan.by.slice(1), timeline: false }, across, measure, false);
  const later = grid.rows.slice(grid.rows.indexOf(row) + 1);
  const allPartial = later.every(({ cells }) => own.some(({ at }) => cells[at].partial));
  const latest = `, the latest whole ${grid.heading.toLowerCase()}${allPartial ? '' : ' with figures'}`;
  const when = `${upperFirst(during(grid, row.label))}${later.length > 0 ? latest : ''}`;
  return `${when}, ${lowerFirst(sentence)}`;
}

function ofMeasure(plan: Plan, grid: Grid, measure: MeasureName, cut: boolean): string {
  const { by, timeline } = plan;
  if (timeline && isPeriod(by[0]) && by.length === 2) return latestPeriod(plan, grid, measure);
  const figures = figuresOf(plan, grid, measure);
  if (by.length === 0) return oneFigure(figures, measure);
  if (timeline && isPeriod(by[0])) return trend(grid, figures, plan.measures.indexOf(measure));
  const someUnnamed = cut || figures.all.some(({ rest }) => rest);
  const parts = !divides(plan) && by.every((name) => addsUp(measure, name)) && plan.rows.sort !== 'lowest';
  // A total needs the rest, and a top by this measure leaves no larger group unnamed.
  const hasTotal = parts && !cut && figures.trusted.some(({ cells }) => cells[0].value);
  const { find, apart, sort } = plan.rows;
  // The foot of a list of the ten highest is not low.
  const onlyEnd = someUnnamed && (sort === 'highest' || sort === 'lowest') ? sort : undefined;
  const mayHideLarger = measure !== plan.measures[0] || (by.length === 2 && !plan.pairs) || !!find || !!apart;
  return hasTotal
    ? largestPart(figures, sizeNoun(measure), someUnnamed && mayHideLarger)
    : spread(figures, someUnnamed, onlyEnd);
}

/** How the share of the first measure's largest part differs from row to row. */
export function shareSentence(plan: Plan, grid: Grid): string {
  const width = grid.series.filter(({ measure }) => measure === plan.measures[0]).length;
  const parts = seriesTotals(grid).slice(0, width);
  const [top = parts[0]] = largest(parts.filter((_, at) => !grid.series[at].rest));
  const rows = grid.rows.map(({ label, rest, cells }): Row => {
    const total = cells.slice(0, width).reduce((sum, { value }) => sum + (value ?? 0), 0);
    const cell = cells[parts.indexOf(top)];
    return {
      label,
      rest,
      cells: [
        {
          ...cell,
          value: total > 0 ? (cell.value ?? 0) / total : null,
          ...(total < SMALL_GROUP && { small: true }),
        },
      ],
    };
  });
  const shares: Grid = {
    heading: '',
    series: [{ label: '', format: 'rate', measure: plan.measures[0] }],
    rows,
  };
  const figures = figuresOf({ ...plan, by: plan.by.slice(0, 1) }, shares, plan.measures[0]);
  return spread(
    { ...figures, subject: `The share of “${top.label}”` },
    rows.some(({ rest }) => rest),
  );
}

const MOST_MEASURES_QUOTED = 2;

/** `cut` says that some groups are in no row, not even as the rest. */
export function sentenceOf(plan: Plan, grid: Grid, cut: boolean): string {
  const known = plan.measures.filter((measure) =>
    grid.rows.some(({ cells }) =>
      cells.some(({ value }, at) => value !== null && grid.series[at].measure === measure),
    ),
  );
  const sentences = known
    .slice(0, MOST_MEASURES_QUOTED)
    .map((measure) => ofMeasure(plan, grid, measure, cut));
  return [...new Set(sentences)].join(' ');
}
