import type { Cell, Data } from './view';

export const FLAGS = { partial: 'partial period', small: 'too few to trust' } as const;

/** The cautions that go with a figure wherever it is written out. */
export function cellFlags({ partial, small }: Cell): string[] {
  return [...(partial ? [FLAGS.partial] : []), ...(small ? [FLAGS.small] : [])];
}

/** Whether groups such as breeds share one partial period, which is then said once instead of shading each. */
export function allPartial({ rows }: Data): boolean {
  const arePeriods = rows.some(({ filter }) => filter?.startsWith('from='));
  const known = rows.map(({ cells }) => cells[0]).filter(({ value }) => value !== null);
  return !arePeriods && known.length > 0 && known.every(({ partial }) => partial);
}
