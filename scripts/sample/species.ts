import type { Weighted } from './chance';

export interface Breed {
  name: string;
  /** How many times the usual wait it takes to be adopted. */
  wait: number;
}

export interface Species {
  animalType: 'Dog' | 'Cat' | 'Bird' | 'Livestock' | 'Other';
  isWild: boolean;
  /** Of all new animals. */
  share: number;
  /** Arrivals in each month from January, against an average of 1. */
  season: readonly number[];
  /** The share of arrivals that are babies, in an average month. */
  babies: number;
  medianNightsToAdoption: number;
  breeds: Weighted<Breed>;
  colors: readonly string[];
}

function breeds(...rows: [name: string, weight: number, wait: number][]): Weighted<Breed> {
  return rows.map(([name, weight, wait]) => [{ name, wait }, weight]);
}

const MILD_SEASON = [0.96, 0.92, 1.02, 0.98, 1.1, 1.08, 1.06, 1, 1, 1.02, 0.93, 0.93];
const KITTEN_SEASON = [0.55, 0.5, 0.72, 1.1, 1.65, 1.6, 1.25, 1.1, 1.1, 1.1, 0.75, 0.58];
const NESTING_SEASON = [0.6, 0.7, 1.4, 1.6, 1.5, 1.3, 1, 1, 0.8, 0.8, 0.7, 0.6];

// prettier-ignore
export const SPECIES: readonly Species[] = [
  {
    animalType: 'Dog', isWild: false, share: 0.51, season: MILD_SEASON, babies: 0.17, medianNightsToAdoption: 13,
    breeds: breeds(
      ['Pit Bull Mix', 17, 2.4], ['Labrador Mix', 14, 1.1], ['Chihuahua Mix', 12, 0.6], ['Shepherd Mix', 8, 1.3],
      ['Cattle Dog Mix', 4, 1.3], ['Husky', 4, 0.9], ['Dachshund', 3, 0.45], ['Boxer Mix', 3, 1.6],
      ['Border Collie', 3, 0.9], ['Poodle Mix', 3, 0.4], ['Beagle', 3, 0.7], ['Rat Terrier', 2, 0.6],
      ['Catahoula', 2, 1.7], ['Rottweiler', 2, 1.5], ['Yorkie', 2, 0.35], ['Shih Tzu', 2, 0.4],
      ['Pointer Mix', 2, 1.4], ['Bulldog', 2, 1.9], ['Great Pyrenees', 2, 0.9], ['Schnauzer', 1, 0.5],
      ['Plott Hound', 1, 1.8], ['Mastiff', 0.6, 2], ['Pug', 0.6, 0.35], ['Corgi', 0.4, 0.4], ['Basenji', 0.1, 1],
    ),
    colors: ['Black', 'Tan', 'Brown', 'White', 'Black/White', 'Tan/White', 'Brindle', 'Tricolor', 'Red', 'Blue'],
  },
  {
    animalType: 'Cat', isWild: false, share: 0.41, season: KITTEN_SEASON, babies: 0.44, medianNightsToAdoption: 24,
    breeds: breeds(
      ['Shorthair', 76, 1], ['Medium Hair', 9, 0.95], ['Longhair', 6, 0.85], ['Siamese Mix', 6, 0.65],
      ['Maine Coon', 1.2, 0.5], ['Snowshoe', 1, 0.7], ['Manx', 0.6, 0.8], ['Persian', 0.2, 0.4],
    ),
    colors: ['Brown Tabby', 'Black', 'Black/White', 'Orange', 'Gray', 'White', 'Cream', 'Blue Tabby'],
  },
  {
    animalType: 'Other', isWild: false, share: 0.025, season: MILD_SEASON, babies: 0.1, medianNightsToAdoption: 22,
    breeds: breeds(['Rabbit', 6, 1.4], ['Guinea Pig', 4, 0.7], ['Ferret', 1, 0.5], ['Hamster', 1, 0.4]),
    colors: ['White', 'Brown', 'Black', 'Gray'],
  },
  {
    animalType: 'Other', isWild: true, share: 0.035, season: NESTING_SEASON, babies: 0.2, medianNightsToAdoption: 0,
    breeds: breeds(['Bat', 4, 1], ['Raccoon', 3, 1], ['Opossum', 3, 1], ['Squirrel', 1, 1]),
    colors: ['Brown', 'Gray', 'Black'],
  },
  {
    animalType: 'Bird', isWild: false, share: 0.015, season: NESTING_SEASON, babies: 0.1, medianNightsToAdoption: 9,
    breeds: breeds(['Chicken', 5, 1], ['Parakeet', 3, 0.6], ['Duck', 2, 1.2]),
    colors: ['White', 'Red', 'Green', 'Yellow'],
  },
  {
    animalType: 'Livestock', isWild: false, share: 0.005, season: MILD_SEASON, babies: 0.1, medianNightsToAdoption: 28,
    breeds: breeds(['Pig', 3, 1.3], ['Goat', 2, 0.7]),
    colors: ['Black', 'White', 'Brown'],
  },
];

export const PET_NAMES = (
  'Luna Max Bella Milo Daisy Rocky Coco Olive Bear Ziggy Pepper Scout Maple Otis Nala Moose Hazel Finn Poppy ' +
  'Tank Mochi Juno Blue Pickle Ruby Gus Willow Taco Sage Bean Peanut Kiwi Remy Fig Zoë Jalapeño Waffle Ash Pip'
).split(' ');
