import { NONE } from '@/lib/domain/columns';
import { integer } from '@/lib/warehouse/table';
import type { AnalysisColumn } from './column';

/** A column for each value that is possible, met or not, so that every export has the same ones. */
export function oneHotColumns({ name, categories = [], known, valuesOf }: AnalysisColumn): AnalysisColumn[] {
  return categories.map((category) => ({
    name: `${name}_is_${category.toLowerCase()}`,
    ...integer(`1 where ${name} is ${category}, 0 where it is anything else, and null where it is null.`),
    known,
    valuesOf(part): Int32Array {
      const column = valuesOf(part);
      if (!('codes' in column)) throw new Error(`${name} has categories, but is not text.`);
      const wanted = column.values.indexOf(category);
      return column.codes.map((code) => (code === 0 ? NONE : Number(code === wanted)));
    },
  }));
}
