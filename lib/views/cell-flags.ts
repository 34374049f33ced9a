import type { Cell, Data } from './view';

export const FLAGS = { partial: 'partial period', small: 'too few to trust' } as const;

/** The cautions that go with a figure wherever it is written out. */
export function cellFlags({ partial, small }: Cell): string[] {
  return [...(partial ? [FLAGS.partial] : []), ...(small ? [FLAGS.small] : [])];
}

/** Then the page's whole period is partial, which is said once instead of shading every figure. */
export function allPartial({ rows }: Data): boolean {
  return rows.length > 0 && rows.every(({ cells }) => cells[0].value === null || cells[0].partial);
}
