import { DIMENSION_NAMES, DIMENSIONS, valueLabel } from '@/lib/analytics/dimensions';
import type { Scope } from '@/lib/analytics/query';
import type { Snapshot } from '@/lib/analytics/snapshot';
import { formatDay, formatSpan } from '@/lib/format/dates';
import { listOf } from '@/lib/format/words';

export function periodWords({ from, to }: Scope): string | null {
  if (from !== undefined) return to === undefined ? `From ${formatDay(from)}` : formatSpan({ from, to });
  return to === undefined ? null : `Until ${formatDay(to)}`;
}

/** `June 2024 · Animal type: Dog or Cat` */
export function scopeWords(scope: Scope, { span }: Pick<Snapshot, 'span'>): string {
  const filters = DIMENSION_NAMES.flatMap((name) => {
    const values = scope.filters?.[name]?.map((value) => valueLabel(name, value));
    return values ? [`${DIMENSIONS[name].label}: ${listOf(values, 'or')}`] : [];
  });
  return [periodWords(scope) ?? (span ? formatSpan(span) : 'No data'), ...filters].join(' · ');
}
