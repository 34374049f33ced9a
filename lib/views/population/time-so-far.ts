import { STAY_LENGTH_BANDS } from '@/lib/analytics/dimensions';
import { runQuery, staysBehind } from '@/lib/analytics/run-query';
import { dayRangeParam, inDayRange, UNKNOWN_DAYS, type DayRange } from '@/lib/animals/day-range';
import { stayDays } from '@/lib/animals/stay-days';
import { NONE } from '@/lib/domain/columns';
import { STATUS_NAMES } from '@/lib/domain/vocabulary';
import { formatDay } from '@/lib/format/dates';
import { countOf, formatDays } from '@/lib/format/numbers';
import { present } from '../present';
import { withShares } from '../ranking';
import { describeQuery, scoped, seriesOf } from '../tabulate';
import type { Row, View } from '../view';
import { UNRECORDED_EXITS, type Census } from './census';

const BANDS = STAY_LENGTH_BANDS.map(({ name, mostDays }, at) => ({
  label: at === 0 ? 'Came that day' : name,
  range: { least: at === 0 ? 0 : STAY_LENGTH_BANDS[at - 1].mostDays + 1, most: mostDays },
}));

function sentence(days: Int32Array, day: string): string {
  const known = days.filter((nights) => nights !== NONE).sort();
  if (known.length === 0) return 'The files do not say when these animals came in.';
  const middle = (known.length - 1) / 2;
  const median = (known[Math.floor(middle)] + known[Math.ceil(middle)]) / 2;
  const unknown = days.length - known.length;
  const rest = unknown ? ` That leaves out ${countOf(unknown, 'animal')} with no intake on record.` : '';
  return `On ${day}, the median time in care so far was ${formatDays(median)}, and the longest ${formatDays(known[known.length - 1])}.${rest}`;
}

export function timeSoFar({ context, day }: Census): View {
  const { snapshot } = context;
  const query = scoped(context, { measures: ['in_care'] });
  const days = staysBehind(snapshot, query).map(stayDays(snapshot, day));
  const rowOf = (label: string, range: DayRange): Row => ({
    label,
    filter: dayRangeParam(range),
    cells: [{ value: days.reduce((count, nights) => count + Number(inDayRange(range, nights)), 0) }],
  });
  const rows = BANDS.map(({ label, range }) => rowOf(label, range));
  if (days.includes(NONE)) rows.push({ ...rowOf(STATUS_NAMES.intake_missing, UNKNOWN_DAYS), color: 'slate' });
  return present({
    id: 'time-so-far',
    question: 'How long have they been here?',
    ...describeQuery(context, query, runQuery(snapshot, query)),
    data: withShares({ heading: 'Time in care so far', series: [seriesOf('in_care')], rows }),
    chart: { kind: 'bars', horizontal: true },
    explore: { view: 'so_far' },
    notes: [
      'Time is the nights from the intake to that day. It often runs above the length of completed stays, as long stays pile up.',
      UNRECORDED_EXITS,
    ],
    answer: () => sentence(days, formatDay(day)),
  });
}
