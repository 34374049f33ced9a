import { describe, expect, test } from 'vitest';
import { commonest } from './commonest';
import { trendSentence } from './over-time';
import type { Cell, Data } from './view';

function trend(heading: string, cells: Record<string, Cell>): string {
  const data: Data = {
    heading,
    series: [{ label: 'Rate', format: 'rate' }],
    rows: Object.entries(cells).map(([label, cell]) => ({ label, cells: [cell] })),
  };
  return trendSentence(data, 'It');
}

describe('a trend', () => {
  test('skips partial, small and unknown periods', () => {
    expect(
      trend('Year', {
        2020: { value: 0.1, partial: true },
        2021: { value: 0.8 },
        2022: { value: 0.7 },
        2023: { value: 1, small: true },
        2024: { value: null },
      }),
    ).toBe('It fell from 80.0% in 2021 to 70.0% in 2022.');
  });

  test('claims no change that the rounded figures would not show', () => {
    expect(trend('Year', { 2021: { value: 0.8 }, 2022: { value: 0.8001 } })).toBe(
      'It was 80.0% both in 2021 and in 2022.',
    );
  });

  test('needs two periods', () => {
    expect(trend('Week', { 'Week of Jun 3, 2024': { value: 0.5 } })).toBe(
      'It was 50.0% in the week of Jun 3, 2024.',
    );
    expect(trend('Month', { 'Jun 2024': { value: 0.5, partial: true } })).toBe(
      'No whole month here has enough animals to show a trend.',
    );
  });
});

test('the most common part names its ties, or counts them where they are many', () => {
  const parts = (labels: string): { label: string; count: number }[] =>
    [...labels].map((label) => ({ label, count: 2 }));
  expect(commonest(parts('AB'), 'breed', 'intake', 5)).toBe(
    'The most common breed is a tie between A and B, each with 2 of 5 intakes (40.0%).',
  );
  expect(commonest(parts('ABCD'), 'breed', 'intake')).toBe(
    'The most common breed is a tie between A and 3 others, each with 2 of 8 intakes (25.0%).',
  );
});
