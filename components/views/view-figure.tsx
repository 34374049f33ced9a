'use client';

import { lazy, memo, Suspense, type ReactNode } from 'react';
import { Bars } from '@/components/charts/bars';
import { Legend } from '@/components/charts/legend';
import { Pie } from '@/components/charts/pie';
import type { View } from '@/lib/views/view';
import { DataTable, type TableView } from './data-table';

// The overview has no lines, and should not pay for them.
const Lines = lazy(async () => ({ default: (await import('@/components/charts/lines')).Lines }));

function Figure({
  view,
  children,
}: {
  view: TableView & Pick<View, 'chart'>;
  children?: ReactNode;
}): ReactNode {
  const { question: label, chart, data } = view;
  if (children) return children;
  if (chart.kind === 'table') return <DataTable view={view} />;
  return (
    <>
      {chart.kind === 'pie' && (
        <div className="grid grid-cols-1 items-center gap-x-6 gap-y-3 @lg:grid-cols-[11rem_minmax(0,1fr)]">
          <Pie label={label} data={data} />
          <DataTable view={view} legend />
        </div>
      )}
      <Legend chart={chart} data={data} />
      {chart.kind === 'bars' && <Bars label={label} chart={chart} data={data} />}
      {chart.kind === 'lines' && (
        <Suspense fallback={<div className="h-70" />}>
          <Lines label={label} chart={chart} data={data} />
        </Suspense>
      )}
    </>
  );
}

/** Redrawn only for new figures, not when a panel opens or a request starts. */
export const ViewFigure = memo(Figure);
