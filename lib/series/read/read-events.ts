/** A list of holidays or events: only dates, or first and last days. */
import { Problem } from '@/lib/domain/problem';
import type { Day } from '@/lib/domain/time';
import { counted, pastLimit } from '@/lib/ingest/limits';
import { SERIES_LIMITS } from '../limits';
import { draftIn } from './draft';
import { isEventNameHeader } from './headers';
import type { PeriodText } from './layout';
import { nameOfFile } from './naming';
import { isFooterRow, unreadablePeriod, type TableReading } from './read-values';
import type { Column } from './sheet';

/** A day that is not listed counts as 0, so a row that cannot be read is refused, never left out. */
export function readEvents({ sheet, layout, findings, when }: TableReading, period: PeriodText): Column[] {
  const name = sheet.columns.find(({ header, holds }) => holds === 'text' && isEventNameHeader(header));
  const days = new Map<Day, { line: number; isNamed: boolean }>();
  let listed = 0;
  for (const row of sheet.rows) {
    const refuse = (what: string): Problem =>
      new Problem('unreadable_event', `${sheet.name}, line ${row.line}: ${what} Mend the row or remove it.`);
    const texts = [period(row), (layout.end && row.cells[layout.end.at]) || period(row)];
    const [from, to] = texts.map((text) => when(text)?.period);
    if (from === undefined && isFooterRow(row)) continue;
    if (from === undefined || to === undefined)
      throw refuse(unreadablePeriod(texts[Number(from !== undefined)]));
    if (to < from) throw refuse(`It ends on ${texts[1]}, before it starts on ${texts[0]}.`);
    if ((listed += to - from + 1) > SERIES_LIMITS.values)
      throw pastLimit(sheet.name, `${counted(SERIES_LIMITS.values)} days of events`, 'Check its last days.');
    const isNamed = name !== undefined && row.cells[name.at] !== '';
    for (let day = from; day <= to; day++)
      if (!days.get(day)?.isNamed) days.set(day, { line: row.line, isNamed });
  }

  const sorted = Int32Array.from(days.keys()).sort();
  // A calendar has a row for each day, and a name on the days of events.
  const isCalendar = !layout.end && days.size > 27 && days.size > (sorted[days.size - 1] - sorted[0]) * 0.9;
  if (isCalendar && (!name || [...days.values()].every(({ isNamed }) => isNamed))) {
    throw new Problem(
      'no_series',
      `${sheet.name} has a date for nearly every day, but no column of numbers. Add one, or list only the days of events.`,
    );
  }
  const file = findings.files.push(sheet.name) - 1;
  const draft = draftIn(findings, nameOfFile(sheet.name), true);
  draft.grains.add('day');
  draft.units.add('days');
  for (const [day, { line, isNamed }] of days)
    draft.points.push({ period: day, value: Number(isNamed || !isCalendar), file, line });
  return [];
}
