import { type AnimalType, labelKey } from '../vocabulary';

const WORDS: [AnimalType, RegExp][] = [
  ['Dog', /^(dogs?|pupp(y|ies)|pups?|canines?|k-?9)$/],
  ['Cat', /^(cats?|kittens?|felines?)$/],
  ['Bird', /^(birds?|fowl|avian|poultry|chickens?|roosters?|ducks?|goose|parrots?|parakeets?|pigeons?)$/],
  [
    'Livestock',
    /^(livestock|farmanimals?|sheep|goats?|pigs?|swine|equines?|horses?|pony|donkeys?|cows?|cattle)$/,
  ],
];

/** A remark in brackets, as in Bird (wildlife), is passed over. */
export function animalTypeOf(word: string): AnimalType {
  const key = labelKey(word.split('(')[0]).replace(/\.$/, '');
  return WORDS.find(([, pattern]) => pattern.test(key))?.[0] ?? 'Other';
}
