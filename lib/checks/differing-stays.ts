import { STAY_SHAPE, type Stays } from '@/lib/domain/stays';

/** A step of a 32-bit hash. Each is reversible, so stays that differ in one value never share a fingerprint. */
function mix(hash: number, value: number): number {
  const spread = Math.imul(hash ^ value, 0x9e3779b1);
  return spread ^ (spread >>> 15);
}

function hashText(text: string): number {
  let hash = 1;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

/** Of every column but the animal's key, which depends on the order of imports. Sorted. */
function fingerprints({ length, numbers, texts }: Stays): Int32Array {
  const prints = new Int32Array(length).fill(1);
  for (const name of STAY_SHAPE.numbers.filter((each) => each !== 'animalKey'))
    numbers[name].forEach((value, row) => (prints[row] = mix(prints[row], value)));
  for (const name of STAY_SHAPE.texts) {
    const hashes = texts[name].values.map(hashText);
    texts[name].codes.forEach((code, row) => (prints[row] = mix(prints[row], hashes[code])));
  }
  return prints.sort();
}

/** How many stays of the longer table have no exact match in the other. */
export function countDiffering(one: Stays, other: Stays): number {
  const [a, b] = [fingerprints(one), fingerprints(other)];
  let matched = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    const order = a[i] - b[j];
    if (order <= 0) i++;
    if (order >= 0) j++;
    if (order === 0) matched++;
  }
  return Math.max(a.length, b.length) - matched;
}
