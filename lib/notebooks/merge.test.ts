import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Cell } from './cell';
import { afterSave, draftOf, hasChanges, rebase } from './draft';
import { merge } from './merge';
import type { Content } from './notebook';

/** `a1 b2` is the cell a with the text a1, then the cell b with the text b2. */
function book(cells: string, title = 'Title'): Content {
  const notes = cells.split(' ').filter(Boolean);
  return { title, cells: notes.map((text): Cell => ({ id: text[0], kind: 'note', text })) };
}

const texts = ({ cells }: Content) => cells.map((cell) => (cell.kind === 'note' ? cell.text : ''));

describe('merge', () => {
  it.each([
    ['changes to different cells', 'a1 b1', 'a2 b1', 'a1 b2', 'a2 b2', 0],
    ['the same change', 'a1', 'a2', 'a2', 'a2', 0],
    ['two changes to one cell', 'a1 b1', 'a2 b1', 'a3 b1', 'a3 a2 b1', 2],
    ['new cells, each in its place', 'a1 b1', 'x1 a1 b1', 'a1 y1 b1', 'x1 a1 y1 b1', 0],
    ['removals', 'a1 b1 c1', 'b1 c1', 'a1 b1', 'b1', 0],
    ['my change to a cell that they removed', 'a1 b1', 'a1 b2', 'a1', 'a1 b2', 1],
    ['their change to a cell that I removed', 'a1 b1', 'a1', 'a1 b2', 'a1 b2', 1],
    ['my move and their change', 'a1 b1 c1', 'c1 a1 b1', 'a1 b1 c2', 'c2 a1 b1', 0],
    ['their move and my new cell', 'a1 b1', 'a1 x1 b1', 'b1 a1', 'b1 a1 x1', 0],
  ])('joins %s', (_, base, mine, theirs, expected, disputes) => {
    const { content, disputed } = merge(book(base), book(mine), book(theirs));
    expect(texts(content).join(' ')).toBe(expected);
    expect(disputed).toHaveLength(disputes);
  });

  it('takes the title that changed, and reports theirs where both did', () => {
    expect(merge(book(''), book(''), book('', 'Theirs'))).toMatchObject({
      content: { title: 'Theirs' },
      rivalTitle: undefined,
    });
    expect(merge(book(''), book('', 'Mine'), book('', 'Theirs'))).toMatchObject({
      content: { title: 'Mine' },
      rivalTitle: 'Theirs',
    });
  });

  it('loses nothing that either wrote, and never repeats an id', () => {
    const anyBook = fc
      .uniqueArray(fc.tuple(fc.constantFrom(...'abcdef'), fc.nat(2)), { selector: ([id]) => id })
      .map((cells) => book(cells.map((cell) => cell.join('')).join(' ')));
    fc.assert(
      fc.property(anyBook, anyBook, anyBook, (base, mine, theirs) => {
        const { content } = merge(base, mine, theirs);
        const written = [...texts(mine), ...texts(theirs)].filter((text) => !texts(base).includes(text));
        expect(texts(content)).toEqual(expect.arrayContaining(written));
        expect(new Set(content.cells.map(({ id }) => id)).size).toBe(content.cells.length);
        expect(merge(base, mine, base).content).toEqual(mine);
        expect(merge(base, base, theirs).content).toEqual(theirs);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('a draft', () => {
  const saved = (cells: string, revision: number) => ({ ...book(cells), revision, savedBy: 'An admin' });
  const draft = { ...draftOf(saved('a1 b1', 1)), content: book('a1 b2') };

  it('moves onto a later revision, and says where to look', () => {
    const moved = rebase(draft, saved('a1 b3', 2));
    expect(moved.base.revision).toBe(2);
    expect(moved.news).toMatch(/^An admin saved .* see cells 2 and 3\./);
  });

  it('stays as it is before an earlier one, as a page from the browser’s history brings', () => {
    const later = { ...draft, base: saved('a1 b1', 5) };
    expect(rebase(later, saved('a0', 4))).toBe(later);
  });

  it('keeps what was typed during a save', () => {
    expect(hasChanges(afterSave(draft, draft.content, saved('a1 b2', 2)))).toBe(false);
    expect(texts(afterSave(draft, book('a1 b9'), saved('a1 b9', 2)).content)).toEqual(['a1', 'b2']);
  });
});
