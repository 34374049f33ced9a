import { dayOf, type Minute, MINUTES_PER_DAY } from '@/lib/domain/time';

/** Makes a function from minutes in UTC to the zone's wall clock. */
export function wallClockIn(timeZone: string): (utc: number) => Minute {
  const format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  const offsetAt = (utc: number): number => {
    const parts = /GMT([+−-])(\d\d):(\d\d)/.exec(format.format(utc * 60_000));
    return parts ? (parts[1] === '+' ? 1 : -1) * (Number(parts[2]) * 60 + Number(parts[3])) : 0;
  };
  // Intl is slow, so it is asked about each day once, and about each time only where the clocks change.
  const steadyOffsets = new Map<number, number | null>();
  return (utc) => {
    const day = dayOf(utc);
    let offset = steadyOffsets.get(day);
    if (offset === undefined) {
      const first = offsetAt(day * MINUTES_PER_DAY);
      offset = first === offsetAt((day + 1) * MINUTES_PER_DAY) ? first : null;
      steadyOffsets.set(day, offset);
    }
    return utc + (offset ?? offsetAt(utc));
  };
}
