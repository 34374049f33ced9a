import { expect, it } from 'vitest';
import type { LabelCount } from '@/lib/domain/categories';
import type { Category } from '@/lib/domain/vocabulary';
import { groupLabels } from './label-groups';

function outcome(
  label: string,
  subtype: string,
  category: Category,
  records: number,
  chosen = false,
): LabelCount {
  return { kind: 'outcome', label, subtype, category, records, chosen };
}

it('joins spellings and subtypes, and keeps apart a subtype with a meaning of its own', () => {
  const groups = groupLabels([
    outcome('Transfer', 'Partner', 'transfer', 9),
    outcome('Transfer', 'Snr', 'return_to_field', 4),
    outcome('TRANSFER', 'Partner', 'transfer', 1),
  ]);
  expect(groups).toMatchObject([
    { label: 'Transfer', records: 10, subtypes: [{ subtype: 'Partner', records: 10 }], reach: [null] },
    { label: 'Transfer', records: 4, category: 'return_to_field', reach: ['Snr'] },
  ]);
});

it('reaches only its own subtypes once an admin has split a label', () => {
  const groups = groupLabels([
    outcome('Code 14', 'A', 'unclassified', 5),
    outcome('Code 14', 'B', 'died', 2, true),
  ]);
  expect(groups.map(({ reach }) => reach)).toEqual([['A'], ['B']]);
});

it('overrides the earlier choice for a subtype that has joined the label again', () => {
  const groups = groupLabels([outcome('Died', 'A', 'died', 5), outcome('Died', 'B', 'died', 2, true)]);
  expect(groups.map(({ reach }) => reach)).toEqual([[null, 'B']]);
});
