import { Problem } from '@/lib/domain/problem';
import type { DateOrder } from '@/lib/domain/settings';
import { excerpt } from './cells';

interface Tally {
  count: number;
  first: string;
}

/** What a file's dates show of the order of day and month. */
export class OrderEvidence {
  /** Whether some date reads both ways. */
  ambiguous = false;
  private readonly only: Record<DateOrder, Tally> = {
    month_first: { count: 0, first: '' },
    day_first: { count: 0, first: '' },
  };

  note(readsMonthFirst: boolean, readsDayFirst: boolean, text: string, line: number): void {
    if (readsMonthFirst === readsDayFirst) {
      this.ambiguous ||= readsMonthFirst;
      return;
    }
    const tally = readsMonthFirst ? this.only.month_first : this.only.day_first;
    if (tally.count++ === 0) tally.first = `"${excerpt(text)}" on line ${line}`;
  }

  /** The order that more dates demand, if there is one. */
  leaning(): DateOrder | null {
    const lead = this.only.month_first.count - this.only.day_first.count;
    if (lead === 0) return null;
    return lead > 0 ? 'month_first' : 'day_first';
  }

  /** A stray date in the other order is a slip, and only its row is lost. More mean two files in one. */
  refuseMixed(fileName: string): void {
    const { month_first: monthFirst, day_first: dayFirst } = this.only;
    const fewer = Math.min(monthFirst.count, dayFirst.count);
    const more = Math.max(monthFirst.count, dayFirst.count);
    if (fewer === 0 || (more >= 3 && fewer <= Math.max(1, more / 100))) return;
    throw new Problem(
      'mixed_date_order',
      `${fileName} mixes two orders of day and month: ${monthFirst.first} has the month first, and ${dayFirst.first} ` +
        'has the day first. Export it again with dates such as 2024-06-30, or split it in two.',
    );
  }
}
