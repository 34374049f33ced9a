import { expect, test } from 'vitest';
import { cleanCell } from './cells';

test('a cell cannot reverse the figures that follow it', () => {
  expect(cleanCell('Pug\u202e \u2067mix')).toBe('Pug mix');
  expect(cleanCell('לברדור')).toBe('לברדור');
});
