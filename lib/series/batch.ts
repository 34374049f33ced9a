/** An import's series as they are staged, and the series that several imports make together. */
import { textAt, type TableOf } from '@/lib/domain/columns';
import type { Period, SeriesFacts } from './series';

export const VALUE_SHAPE = {
  numbers: [
    /** Positions in the batch's series and in the import's files. */
    'series',
    'file',
    /** 0 for a day that a list of events leaves out. */
    'line',
    'period',
  ],
  /** As text, which keeps every digit. */
  texts: ['value'],
} as const;

export interface SeriesBatch {
  series: SeriesFacts[];
  values: TableOf<typeof VALUE_SHAPE>;
}

export interface FoldedSeries {
  facts: SeriesFacts;
  values: Map<Period, { value: number; importNumber: number }>;
}

/** Lays a batch over the earlier ones in `folded`: its name, unit, rule and values win. Only `keys` are folded. */
export function foldBatch(
  folded: Map<string, FoldedSeries>,
  { series, values }: SeriesBatch,
  importNumber: number,
  keys: readonly string[],
): void {
  const targets = series.map((facts) => {
    if (!keys.includes(facts.key)) return null;
    const target: FoldedSeries = { facts, values: folded.get(facts.key)?.values ?? new Map() };
    folded.set(facts.key, target);
    return target.values;
  });
  for (let row = 0; row < values.length; row++) {
    const value = Number(textAt(values.texts.value, row));
    targets[values.numbers.series[row]]?.set(values.numbers.period[row], { value, importNumber });
  }
}
