import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isoMinute, toDay } from '@/lib/domain/time';
import { DateReader } from './dates';

function read(text: string, time: string = '', timeZone: string = 'America/Chicago'): string | null {
  const at = new DateReader(timeZone, 'month_first').read(text, time);
  return at === null ? null : isoMinute(at);
}

test.each([
  ['2024-03-05T14:05:59.999', '2024-03-05 14:05'],
  ['3/5/24 12:05 AM', '2024-03-05 00:05'],
  ['03/05/2024 12:05:00 PM', '2024-03-05 12:05'],
  ['3/5/2024, 2:05\u202fPM', '2024-03-05 14:05'],
  ['2024 Mar 05 02:05:00 PM', '2024-03-05 14:05'],
  ['Mar  5 2024  2:05PM', '2024-03-05 14:05'],
  ['Tuesday, March 5th, 2024 at 2 p.m.', '2024-03-05 14:00'],
  ['5 Sept. 99', '1999-09-05 00:00'],
  ['05MAR2024:14:05:00', '2024-03-05 14:05'],
  ['20240305', '2024-03-05 00:00'],
  ['45356.5', '2024-03-05 12:00'],
  ['1709647500000', '2024-03-05 08:05'],
  ['2024-01-05T00:00:00-05:00', '2024-01-05 00:00'],
  ['2024-01-05T00:00:30-05:00', '2024-01-04 23:00'],
  ['2024-03-10T07:59:00Z', '2024-03-10 01:59'],
  ['2024-03-10T08:00:00Z', '2024-03-10 03:00'],
  ['2024-03-10 02:30', '2024-03-10 02:30'],
  ['2024/07/01 03:00:00+00', '2024-06-30 22:00'],
  ['7/1/2024 3:00 PM PDT', '2024-07-01 17:00'],
])('reads %s', (text, expected) => expect(read(text)).toBe(expected));

test.each([
  '2023-02-29',
  '2024-13-01',
  '2024-01-05 24:30',
  '1/5/2024 13:00 AM',
  '1900-01-01',
  '0024-01-05',
  'Mar 2024',
  'Mat 5 2024',
  '2024',
  '5',
])('cannot read %s', (text) => expect(read(text)).toBeNull());

test('converts to a zone that is off the hour', () => {
  expect(read('2024-01-05T20:00Z', '', 'Asia/Kolkata')).toBe('2024-01-06 01:30');
});

test.each([
  ['1:39 PM', '13:39'],
  ['1339', '13:39'],
  ['0.56874999999', '13:39'],
  ['12/30/1899 1:39:00 PM', '13:39'],
  ['lunch', '00:00'],
])('takes the time %s from its own column', (time, expected) => {
  expect(read('2024-03-05', time)).toBe(`2024-03-05 ${expected}`);
});

test('reads back any time, written in either order', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: toDay(2060, 1, 1) * 1440 }), (minute) => {
      const [year, month, day, time] = isoMinute(minute).split(/[- ]/);
      expect(new DateReader('UTC', 'month_first').read(`${month}/${day}/${year.slice(2)} ${time}`)).toBe(
        minute,
      );
      expect(new DateReader('UTC', 'day_first').read(`${day}.${month}.${year} ${time}`)).toBe(minute);
    }),
    { seed: 3, numRuns: 500 },
  );
});

test('gives a whole minute or null for any text', () => {
  const piece = fc.constantFrom(
    '2024-01-05',
    '1/2/',
    '2024',
    '99',
    '0',
    '7',
    '-',
    '/',
    ':',
    '.',
    ' ',
    'T',
    'Z',
    '+',
    'PM',
    'Mar',
    '10:30',
  );
  const text = fc.oneof(fc.string({ unit: piece, maxLength: 8 }), fc.string({ unit: 'binary' }));
  const reader = new DateReader('America/Chicago', 'month_first');
  fc.assert(
    fc.property(text, text, (date, time) => Number.isInteger(reader.read(date, time) ?? 0)),
    { seed: 4, numRuns: 5000 },
  );
});
