import { expect, test } from 'vitest';
import { valuesByRow } from '@/lib/views/testing-values';
import { resultView } from './result-view';

const draw = (columns, rows, settings = '') => resultView({ columns, rows }, settings);

test('the first column labels the rows, and each column of numbers has its own axis', () => {
  const { kind, picture } = draw(
    ['type', 'stays', 'avg_days'],
    [
      ['Dog', 3, 2.5],
      [null, 1, null],
    ],
  );
  expect(kind).toBe('bars');
  expect(valuesByRow(picture)).toEqual({ Dog: [3, 2.5], '(null)': [1, null] });
  expect(picture.drawing.panels.map(({ title }) => title)).toEqual(['stays', 'avg_days']);
});

test('labels that repeat are split by the next column, and a pair without a row is a gap', () => {
  const rows = [
    [2023, 'Cat', 1],
    [2023, 'Dog', 2],
    [2024, 'Dog', 4],
  ];
  const { kind, picture } = draw(['year', 'type', 'n'], rows, 'view=stacked');
  expect(kind).toBe('stacked');
  expect(valuesByRow(picture)).toEqual({ 2023: [1, 2], 2024: [null, 4] });
  expect(draw(['year', 'type', 'n'], [...rows, rows[0]]).picture).toMatch(/Several rows have the same/);
});

test('one row of numbers is figures', () => {
  expect(draw(['n'], [[1204]]).picture.drawing).toEqual({
    kind: 'figures',
    figures: [{ label: 'n', value: '1,204' }],
  });
});

test('only what can be a count is a pie, and only what rises is a line', () => {
  const kindOf = (name, values, view) =>
    draw(
      ['day', name],
      values.map((value, at) => [`2024-01-0${3 - at}`, value]),
      `view=${view}`,
    ).kind;
  expect(kindOf('n', [1, 2], 'pie')).toBe('pie');
  expect([
    kindOf('n', [1, 2.5], 'pie'),
    kindOf('n', [1, -2], 'pie'),
    kindOf('median_days', [1, 2], 'pie'),
  ]).toEqual(['bars', 'bars', 'bars']);
  expect(kindOf('n', [1, 2], 'line')).toBe('bars');
});

test('it says why it can’t draw', () => {
  expect(draw(['a'], []).picture).toMatch(/no rows/);
  expect(draw(['a', 'b'], [['x', 'y']]).picture).toMatch(/column of numbers/);
  expect(
    draw(
      ['a', 'n'],
      Array.from({ length: 401 }, (_, at) => [`x${at}`, at]),
    ).picture,
  ).toMatch(/too many rows/);
});
