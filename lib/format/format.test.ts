import { describe, expect, it } from 'vitest';
import { toDay } from '@/lib/domain/time';
import { formatInstant, formatMinute, formatSpan } from './dates';
import {
  countOf,
  countOfPlural,
  formatBytes,
  formatDays,
  formatMean,
  formatRate,
  formatValue,
} from './numbers';
import { listOf, lowerFirst } from './words';

describe('numbers', () => {
  it('rounds for reading', () => {
    expect([formatDays(1), formatDays(1.04), formatDays(1234.56)]).toEqual([
      '1 day',
      '1 day',
      '1,234.6 days',
    ]);
    expect([formatMean(0.042), formatMean(6), formatMean(-0.001)]).toEqual(['0.04', '6', '−0.001']);
    expect([countOf(1, 'stay'), countOf(1204, 'stay')]).toEqual(['1 stay', '1,204 stays']);
    expect(countOfPlural(1, 'completed stays')).toBe('1 completed stay');
    expect([formatBytes(812), formatBytes(4_500_000)]).toEqual(['812 bytes', '4.5 MB']);
  });

  it('never rounds a rate to none or all', () => {
    expect([0, 0.0001, 0.96403, 0.9999, 1].map(formatRate)).toEqual([
      '0.0%',
      '<0.1%',
      '96.4%',
      '>99.9%',
      '100.0%',
    ]);
  });

  it('never shows an unknown figure as zero', () => {
    expect([formatValue(null, 'count'), formatValue(0, 'count')]).toEqual(['—', '0']);
  });
});

describe('dates', () => {
  it.each([
    [toDay(2024, 1, 1), toDay(2024, 12, 31), '2024'],
    [toDay(2022, 1, 1), toDay(2024, 12, 31), '2022–2024'],
    [toDay(2024, 2, 1), toDay(2024, 2, 29), 'February 2024'],
    [toDay(2024, 2, 1), toDay(2024, 2, 28), 'Feb 1 – Feb 28, 2024'],
    [toDay(2024, 4, 1), toDay(2024, 6, 30), 'Apr – Jun 2024'],
    [toDay(2023, 10, 1), toDay(2024, 9, 30), 'Oct 2023 – Sep 2024'],
    [toDay(2023, 12, 30), toDay(2024, 1, 2), 'Dec 30, 2023 – Jan 2, 2024'],
    [toDay(2024, 6, 3), toDay(2024, 6, 3), 'Jun 3, 2024'],
  ])('names days %i to %i as %s', (from, to, name) => {
    expect(formatSpan({ from, to })).toBe(name);
  });

  it('shows a time only where there is one', () => {
    const midnight = toDay(2024, 6, 30) * 1440;
    expect([0, 5, 725].map((minutes) => formatMinute(midnight + minutes))).toEqual([
      'Jun 30, 2024',
      'Jun 30, 2024, 12:05 AM',
      'Jun 30, 2024, 12:05 PM',
    ]);
  });

  it("puts an instant on the shelter's clock", () => {
    expect(formatInstant(new Date('2024-07-01T02:05:00Z'), 'America/Chicago')).toBe('Jun 30, 2024, 9:05 PM');
  });
});

it('joins and cases words', () => {
  expect([listOf(['a']), listOf(['a', 'b', 'c'], 'or')]).toEqual(['a', 'a, b or c']);
  expect(['Save rate', 'ASPCA rate'].map(lowerFirst)).toEqual(['save rate', 'ASPCA rate']);
});
