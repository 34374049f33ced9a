import { expect, test } from 'vitest';
import { readNeutered, readNeuteredFromSex, readSex } from './sex';

test.each([
  ['Spayed Female', 'female', 'yes'],
  ['INTACT_MALE', 'male', 'no'],
  ['Unaltered Female', 'female', 'no'],
  ['Neutered', 'male', 'yes'],
  ['S', 'female', 'yes'],
  ['M', 'male', ''],
  ['Male/Female', '', ''],
  ['Unknown', '', ''],
])('reads the sex %s', (text, sex, neutered) => {
  expect([readSex(text), readNeuteredFromSex(text)]).toEqual([sex, neutered]);
});

test('N is no in a column about neutering', () => {
  expect(['N', 'True', 'FERTILE', 'Unknown'].map(readNeutered)).toEqual(['no', 'yes', 'no', '']);
});

test.each(['Not Sterilized', 'Non-neutered', 'Un-altered', 'Not desexed'])('%s is not neutered', (cell) => {
  expect(readNeutered(cell)).toBe('no');
});
