import { formatValue, type NumberFormat } from '@/lib/format/numbers';
import type { Cell, Data } from './view';

export const FLAGS = { partial: 'partial period', small: 'too few to trust' } as const;

/** The cautions that go with a figure wherever it is written out. */
export function cellFlags({ partial, small }: Cell): string[] {
  return [...(partial ? [FLAGS.partial] : []), ...(small ? [FLAGS.small] : [])];
}

export function bandWords({ low, high }: Cell, format: NumberFormat): string[] {
  return low === undefined || high === undefined
    ? []
    : [`95% band: ${formatValue(low, format)} to ${formatValue(high, format)}`];
}

export function arePeriods(rows: Data['rows']): boolean {
  return rows.some(({ filter }) => filter?.startsWith('from='));
}

/** Whether groups such as breeds share one partial period, which is then said once instead of shading each. */
export function allPartial({ rows }: Data): boolean {
  const known = rows.map(({ cells }) => cells[0]).filter(({ value }) => value !== null);
  return !arePeriods(rows) && known.length > 0 && known.every(({ partial }) => partial);
}
