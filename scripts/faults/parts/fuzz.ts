import { fileURLToPath } from 'node:url';
import type { Part } from '../part';
import { launchNode, succeeds } from '../rig/launch';

const FUZZER = fileURLToPath(new URL('fuzzer.ts', import.meta.url));

/** In a process of its own, which is killed if a parser hangs. */
export const fuzz: Part = async function* ({ quick, chance }) {
  const order = [quick ? 1_000 : 50_000, chance.between(0, 1e9)];
  const printed = await succeeds(launchNode(['--import=tsx', FUZZER, JSON.stringify(order)], {}));
  yield* printed
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
};
