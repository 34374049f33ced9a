import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Each value with its weight. The weights need not sum to anything. */
export type Weighted<T> = readonly (readonly [T, number])[];

/** Seeded draws: the same seed gives the same shelter. */
export class Chance {
  private readonly generator: ReturnType<typeof xoroshiro128plus>;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
    // The first draws of nearby seeds are alike.
    this.generator.jump();
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return uniformFloat32(this.generator);
  }

  happens(probability: number): boolean {
    return this.fraction() < probability;
  }

  /** Both ends are inside. */
  between(least: number, most: number): number {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  oneOf<T>(values: readonly T[]): T {
    return values[this.between(0, values.length - 1)];
  }

  weighted<T>(choices: Weighted<T>): T {
    let total = 0;
    for (const choice of choices) total += choice[1];
    let left = this.fraction() * total;
    for (const choice of choices) if ((left -= choice[1]) < 0) return choice[0];
    return choices[choices.length - 1][0];
  }

  /** Log-logistic: half of the draws lie under the median, and a few lie very far above it. */
  longTailed(median: number, spread: number): number {
    const rank = 0.002 + this.fraction() * 0.996;
    return median * (rank / (1 - rank)) ** spread;
  }
}
