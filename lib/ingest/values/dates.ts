import type { DateOrder } from '@/lib/domain/settings';
import { dayOf, type Minute, MINUTES_PER_DAY, toDay } from '@/lib/domain/time';
import { type Clock, minutesOfDays, readClock, readTimeCell } from './clock';
import { OrderEvidence } from './date-order';
import { wallClockIn } from './zone';

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const WEEKDAY = '(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\\.?,? )?';
const NAME = '([a-z]{3,9})\\.?';
const DAY = '(\\d\\d?)(?:st|nd|rd|th)?';
const YEAR = '(\\d{4}|\\d\\d)';
const TIME = '(?:(?:T|,? (?:at |- )?|[:_])(\\d.*))?';

interface Spelling {
  pattern: RegExp;
  /** The groups that hold the year, month and day. Where the file decides, the month and day may swap. */
  groups: [number, number, number];
  fileDecides?: boolean;
}

function spelling(date: string, groups: Spelling['groups'], fileDecides: boolean = false): Spelling {
  return { pattern: new RegExp(`^${WEEKDAY}${date}${TIME}$`, 'i'), groups, fileDecides };
}

/** No text fits two of these. */
const SPELLINGS = [
  spelling('(\\d{4})[-/.](\\d\\d?)[-/.](\\d\\d?)', [1, 2, 3]),
  spelling(`(\\d\\d?)[-/.] ?(\\d\\d?)[-/.] ?${YEAR}`, [3, 1, 2], true),
  spelling(`(\\d{4})[-/ ]${NAME}[-/ ]${DAY}`, [1, 2, 3]),
  spelling(`${NAME}[-/ ]${DAY}(?:, ?|[-/ ])${YEAR}`, [3, 1, 2]),
  spelling(`${DAY}(?:\\.? |[-/]| of )?${NAME},?[-/ ]?${YEAR}`, [3, 2, 1]),
  spelling('((?:19|20)\\d\\d)(\\d\\d)(\\d\\d)', [1, 2, 3]),
];

const SPREADSHEET_DAYS = /^[2-7]\d{4}([.,]\d+)?$/;
const SPREADSHEET_EPOCH = toDay(1899, 12, 30) * MINUTES_PER_DAY;
/** Since 1970: seconds as Shelterluv writes them, or milliseconds as ArcGIS portals do. */
const UNIX_TIME = /^(1\d{9}|\d{13})$/;
/** Earlier years are placeholders, such as 1900-01-01, or slips. */
const FIRST_YEAR = 1920;

function monthNumber(text: string): number {
  if (text.length < 3) return Number(text);
  const name = text.toLowerCase();
  return MONTHS.findIndex((month) => month.startsWith(name)) + 1;
}

function fullYear(text: string): number {
  const year = Number(text);
  if (text.length === 4) return year;
  return year + (year < 69 ? 2000 : 1900);
}

function midnightOf(year: number, month: number, day: number): Minute | null {
  if (year < FIRST_YEAR || month < 1 || month > 12 || day < 1) return null;
  const date = toDay(year, month, day);
  return day > 28 && date >= toDay(year, month + 1, 1) ? null : date * MINUTES_PER_DAY;
}

/** Reads the dates of one file as the shelter's wall clock, and notes what they show of the file. */
export class DateReader {
  readonly evidence = new OrderEvidence();
  usedTimeZone = false;
  private last = SPELLINGS[0];
  private wallClock?: (utc: number) => Minute;
  private readonly clocks = new Map<string, Clock | null>();

  constructor(
    private readonly timeZone: string,
    private readonly order: DateOrder,
  ) {}

  /** Null if it cannot be read. `time` is from a column of its own; one that cannot be read leaves the date. */
  read(text: string, time: string = '', line: number = 0): Minute | null {
    if (text.length > 60) return null;
    const minute = this.readSpelled(text, line) ?? this.readOddlySpaced(text, line) ?? this.readNumeric(text);
    if (minute === null || time === '') return minute;
    const clock = readTimeCell(time);
    return clock ? this.at(dayOf(minute) * MINUTES_PER_DAY, clock) : minute;
  }

  private readSpelled(text: string, line: number): Minute | null {
    let parts = this.last.pattern.exec(text);
    for (let i = 0; !parts && i < SPELLINGS.length; i++) {
      parts = SPELLINGS[i].pattern.exec(text);
      if (parts) this.last = SPELLINGS[i];
    }
    if (!parts) return null;
    const { groups, fileDecides } = this.last;
    const year = fullYear(parts[groups[0]]);
    const month = monthNumber(parts[groups[1]]);
    const day = Number(parts[groups[2]]);
    let midnight = midnightOf(year, month, day);
    if (fileDecides && month !== day) {
      const dayFirst = midnightOf(year, day, month);
      this.evidence.note(midnight !== null, dayFirst !== null, text, line);
      if (this.order === 'day_first') midnight = dayFirst;
    }
    if (midnight === null || parts[4] === undefined) return midnight;
    const clock = this.clock(parts[4]);
    return clock && this.at(midnight, clock);
  }

  /** Newer systems put a narrow no-break space before PM, and SQL Server pads with spaces. */
  private readOddlySpaced(text: string, line: number): Minute | null {
    const plain = text.replace(/\s+/g, ' ');
    return plain === text ? null : this.readSpelled(plain, line);
  }

  private readNumeric(text: string): Minute | null {
    if (SPREADSHEET_DAYS.test(text)) return SPREADSHEET_EPOCH + minutesOfDays(Number(text.replace(',', '.')));
    if (!UNIX_TIME.test(text)) return null;
    return this.readSpelled(new Date(Number(text.padEnd(13, '0'))).toISOString(), 0);
  }

  private clock(text: string): Clock | null {
    let clock = this.clocks.get(text);
    if (clock === undefined) {
      if (this.clocks.size === 4096) this.clocks.clear();
      this.clocks.set(text, (clock = readClock(text)));
    }
    return clock;
  }

  private at(midnight: Minute, { minutes, offset }: Clock): Minute {
    if (offset === null) return midnight + minutes;
    this.usedTimeZone = true;
    this.wallClock ??= wallClockIn(this.timeZone);
    return this.wallClock(midnight + minutes - offset);
  }
}
