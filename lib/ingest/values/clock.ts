export interface Clock {
  /** Since midnight. */
  minutes: number;
  /** Minutes ahead of UTC. Null where none is given, and at midnight exactly, which is a date without a time. */
  offset: number | null;
}

const CLOCK =
  /^(\d\d?)(?:[:.](\d\d)(?:[:.](\d\d)(?:[.,:]\d{1,9})?)?)? ?(?:([ap])\.? ?m?\.?)? ?(z|utc|gmt|[ecmp][sd]t)? ?(?:([+-])(\d\d?):?(\d\d)?)?$/i;

const ZONE_HOURS: Record<string, number> = {
  est: -5,
  edt: -4,
  cst: -6,
  cdt: -5,
  mst: -7,
  mdt: -6,
  pst: -8,
  pdt: -7,
};

/** Reads `14:05`, `2:05:59 PM` or `14:05:00.000-05:00`. Seconds are dropped. */
export function readClock(text: string): Clock | null {
  const parts = CLOCK.exec(text);
  if (!parts) return null;
  const [, hourText, minuteText, secondText = '0', half, zone, sign, zoneHours, zoneMinutes = '0'] = parts;
  if (minuteText === undefined && !half) return null;
  let hour = Number(hourText);
  const minute = Number(minuteText ?? 0);
  const second = Number(secondText);
  const afternoon = half === 'P' || half === 'p';
  if (hour > 23 || minute > 59 || second > 60 || (half && hour > 12 && !afternoon)) return null;
  if (half) hour = (hour % 12) + (afternoon ? 12 : 0);
  const minutes = hour * 60 + minute;
  if ((!sign && !zone) || minutes + second === 0) return { minutes, offset: null };
  if (!sign) return { minutes, offset: (ZONE_HOURS[zone.toLowerCase()] ?? 0) * 60 };
  if (Number(zoneHours) > 14 || Number(zoneMinutes) > 59) return null;
  return { minutes, offset: (sign === '-' ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes)) };
}

/** A spreadsheet's fraction of a day is a hair off, so it is rounded to the second first. */
export function minutesOfDays(days: number): number {
  return Math.floor(Math.round(days * 86_400) / 60);
}

/** A cell of a time column: a clock, alone or after any date, `1405`, or a spreadsheet's fraction of a day. */
export function readTimeCell(text: string): Clock | null {
  if (text.length > 60) return null;
  if (/^0[.,]\d{3,}$/.test(text)) {
    return { minutes: Math.min(minutesOfDays(Number(text.replace(',', '.'))), 1439), offset: null };
  }
  if (/^\d{3,4}$/.test(text)) return readClock(`${text.slice(0, -2)}:${text.slice(-2)}`);
  return readClock(text) ?? readClock(/[T ](\d\d?:\d\d.*)$/.exec(text)?.[1] ?? '');
}
