import type { ReactNode } from 'react';
import { EmptyState } from '@/components/ui/empty-state';
import { Notice } from '@/components/ui/notice';
import type { ViewContext } from '@/lib/views/context';
import { censusWarning, type Census } from '@/lib/views/population/census';

export function CensusNotice({
  context,
  census,
}: {
  context: ViewContext;
  census: Census | null;
}): ReactNode {
  const warning = censusWarning(context, census);
  if (!census) return <EmptyState title="The animals in care can’t be counted">{warning}</EmptyState>;
  return warning && <Notice tone="warn">{warning}</Notice>;
}
