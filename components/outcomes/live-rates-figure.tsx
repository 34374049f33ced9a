import type { ReactNode } from 'react';
import { Bars } from '@/components/charts/bars';
import { Legend } from '@/components/charts/legend';
import { BENCHMARK, type LiveRates } from '@/lib/views/outcomes/live-rates';
import type { BarsChart } from '@/lib/views/view';

const CHART: BarsChart = { kind: 'bars', horizontal: true, reference: BENCHMARK };

/** The rates differ only by formula, so the formulas stand beside them rather than behind a button. */
export function LiveRatesFigure({ view: { question, data, formulas } }: { view: LiveRates }): ReactNode {
  return (
    <>
      <Legend chart={CHART} data={data} />
      <Bars label={question} chart={CHART} data={data} />
      <dl className="mt-2 grid gap-x-6 gap-y-2 text-[0.8125rem] leading-snug @lg:grid-cols-2">
        {formulas.map(({ label, formula, unknown }) => (
          <div key={label}>
            <dt className="font-semibold">{label}</dt>
            <dd className="text-muted">{formula}</dd>
            {unknown && <dd className="text-warn">{unknown}</dd>}
          </div>
        ))}
      </dl>
    </>
  );
}
