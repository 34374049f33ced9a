import type { AnimalType } from '../vocabulary';

const WORDS: [AnimalType, RegExp][] = [
  ['Dog', /^(dogs?|pupp(y|ies)|pups?|canines?|k9)$/],
  ['Cat', /^(cats?|kittens?|felines?)$/],
  [
    'Bird',
    /^(birds?|fowl|avian|poultry|chickens?|roosters?|ducks?|goose|parrots?|parakeets?|pigeons?|doves?|hens?|geese|turkeys?|cockatiels?)$/,
  ],
  [
    'Livestock',
    /^(livestock|farmanimals?|barnyard|sheep|goats?|pigs?|swine|equines?|horses?|pony|ponies|llamas?|alpacas?|donkeys?|cows?|cattle)$/,
  ],
];

/** Words that leave the type as it is, unlike those in Prairie Dog or Guinea Pig. */
const QUALIFIERS =
  /\b(adult|senior|young|juvenile|baby|small|medium|large|domestic|feral|community|stray)\b/g;

function typeOfPart(part: string): AnimalType {
  const key = part.replace(/[^\p{L}\d]+/gu, '');
  return WORDS.find(([, pattern]) => pattern.test(key))?.[0] ?? 'Other';
}

/** A remark in brackets, as in Bird (wildlife), is passed over. Dog/Puppy is a dog, and Dog/Cat is neither. */
export function animalTypeOf(word: string): AnimalType {
  const parts = word.split('(')[0].toLowerCase().replaceAll('_', ' ').replace(QUALIFIERS, '').split(/[/,]/);
  const [type = 'Other', ...others] = parts.filter((part) => part.trim() !== '').map(typeOfPart);
  return others.every((other) => other === type) ? type : 'Other';
}
