/** An expected failure. Its message names the cause, the place and the remedy, and is safe to show. */
export class Problem extends Error {
  override readonly name = 'Problem';

  constructor(
    readonly code: string,
    message: string,
    /** The HTTP status that fits. */
    readonly status: number = 400,
  ) {
    super(message);
  }
}

/** By name, not `instanceof`: Next bundles this module once for each of its layers. */
export function isProblem(error: unknown): error is Problem {
  return error instanceof Error && error.name === 'Problem';
}

/** Gives an expected failure as a value. Any other is still thrown. */
export function orProblem<T>(work: Promise<T>): Promise<T | Problem> {
  return work.catch((error: unknown) => {
    if (isProblem(error)) return error;
    throw error;
  });
}
