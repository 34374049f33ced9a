import { expect, it } from 'vitest';
import { checkContent } from './content';
import { copyOf, notebookFile, readNotebookFile } from './notebook-file';
import { TOUR } from './tour';

const file = (rest: object) =>
  JSON.stringify({ format: 'homeward-notebook', version: 1, title: 'A', cells: [], ...rest });
const notes = (count: number, text: string) =>
  file({ cells: Array.from({ length: count }, (_, index) => ({ id: `n${index}`, kind: 'note', text })) });

it('reads back what it wrote, which names nobody', () => {
  const text = notebookFile(TOUR);
  expect(readNotebookFile(text)).toEqual({
    title: TOUR.title,
    cells: TOUR.cells.map((cell) =>
      cell.kind === 'chart' ? { ...cell, chart: cell.chart.replaceAll(',', '%2C') } : cell,
    ),
  });
  expect(Object.keys(JSON.parse(text))).toEqual(['format', 'version', 'title', 'cells']);
});

it('fills in what a file may leave out, and drops what it may not say', () => {
  const cells = [{ id: 'a', kind: 'sql', sql: 'SELECT 1', result: [[2]] }];
  expect(readNotebookFile(file({ cells, sharing: 'edit', pinned: true }))).toEqual({
    title: 'A',
    cells: [{ id: 'a', kind: 'sql', sql: 'SELECT 1', drawing: null }],
  });
});

it.each([
  ['half a file', file({}).slice(0, 30), 'not a Homeward notebook'],
  ['another program’s notebook', '{"cells": [], "nbformat": 4}', 'not a Homeward notebook'],
  ['a later version', file({ version: 2 }), 'of version 2'],
  ['a blank title', file({ title: ' ' }), 'Give the notebook a title'],
  ['an unknown kind', file({ cells: [{ id: 'a', kind: 'python' }] }), 'Cell 1: Its kind must be'],
  [
    'an unknown measure',
    file({ cells: [{ id: 'a', kind: 'chart', chart: 'measure=joy' }] }),
    /^Cell 1: .*joy/,
  ],
  ['one id twice', notes(2, '').replace('n1', 'n0'), 'Two cells have one id'],
  ['too many cells', notes(101, ''), 'up to 100 cells'],
  ['too long a note', notes(1, 'a'.repeat(20_001)), 'Cell 1: The note is over 20,000 characters'],
  ['too much in all', notes(11, 'a'.repeat(20_000)), 'Move some cells to another'],
  ['a NUL, which PostgreSQL refuses', notes(1, 'a\0'), 'not text'],
  ['half an emoji, likewise', notes(1, '\ud83d'), 'not text'],
  ['lists in lists without end', notes(1, '- '.repeat(13)), 'more than 12 deep'],
  ['quotes in quotes without end', notes(1, `Text\r${'>'.repeat(13)}`), 'more than 12 deep'],
  ['a heap of marks', notes(1, '*'.repeat(1001)), 'Split it in two'],
])('refuses %s', (_, text, message) => {
  expect(() => readNotebookFile(text)).toThrow(message);
});

it('can copy a notebook with the longest title', () => {
  const { title } = checkContent(copyOf({ title: `a${'🐕'.repeat(59)}`, cells: [] }));
  expect(title).toBe(`Copy of a${'🐕'.repeat(55)}`);
});
