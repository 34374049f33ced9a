export { animalTypeOf } from './animal-type';
export { isDeadCondition } from './condition';
export { knownCategory } from './known-category';
