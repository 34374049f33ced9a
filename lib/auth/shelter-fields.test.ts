import { expect, test } from 'vitest';
import { slugFromName } from './shelter-fields';

test.each([
  ['Happy Tails', 'happy-tails'],
  ['  St. Mary’s Dogs & Cats!', 'st-marys-dogs-cats'],
  ['Refugio San José', 'refugio-san-jose'],
  [`${'a'.repeat(62)} b`, 'a'.repeat(62)],
])('“%s” gets the address %s', (name, slug) => {
  expect(slugFromName(name)).toBe(slug);
});
