import { clsx } from 'clsx';
import { ArrowDown } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { LAYERS, type Step } from '@/lib/lineage/graph';

/** On a wide screen every step is this high (`h-14`), so that a line can be placed by counting rows. */
const ROW_REM = 3.5;

/** Six columns would leave no room for words. Every measure reads the snapshot, so the picture breaks there. */
const BANDS: Step['layer'][][] = [
  ['files', 'staging', 'star', 'snapshot'],
  ['measures', 'charts'],
];

const WIDTHS: Record<Step['layer'], string> = {
  files: '@4xl:w-44',
  staging: '@4xl:w-44',
  star: '@4xl:w-56',
  snapshot: '@4xl:w-44',
  measures: '@4xl:w-72',
  charts: '@4xl:w-110',
};

function Lines({ left, right }: Record<'left' | 'right', Step[]>): ReactNode {
  const rows = Math.max(left.length, right.length);
  const curves = right.flatMap(({ from }, to) =>
    left.flatMap(({ id }, at) =>
      from.includes(id) ? `M0 ${at + 0.5}C.5 ${at + 0.5} .5 ${to + 0.5} 1 ${to + 0.5}` : [],
    ),
  );
  return (
    <div aria-hidden className="min-w-0 flex-1 @4xl:pt-7">
      <ArrowDown size={20} className="mx-auto mt-3 text-muted @4xl:hidden" />
      <svg
        viewBox={`0 0 1 ${rows}`}
        preserveAspectRatio="none"
        height={`${rows * ROW_REM}rem`}
        className="w-full @max-4xl:hidden"
      >
        <path d={curves.join('')} vectorEffect="non-scaling-stroke" className="fill-none stroke-accent/50" />
      </svg>
    </div>
  );
}

function StepBox({ step: { id, label, tag, count }, chosen }: { step: Step; chosen: boolean }): ReactNode {
  return (
    <li className="min-w-0 @4xl:h-14 @4xl:py-1">
      <Link
        href={`?${new URLSearchParams({ step: id })}`}
        aria-current={chosen || undefined}
        className={clsx(
          'flex h-full flex-col justify-center rounded-lg border px-2.5 py-1.5 wrap-anywhere hover:border-accent @4xl:py-0',
          chosen ? 'border-accent bg-accent-soft' : 'bg-page',
        )}
      >
        <span className="text-[0.8125rem] font-semibold @4xl:truncate">{label}</span>
        <span className="grid justify-between gap-x-2 text-xs tabular-nums @4xl:flex @4xl:whitespace-nowrap">
          {count} <span className="text-muted @4xl:truncate">{tag}</span>
        </span>
      </Link>
    </li>
  );
}

/** Left to right with a line for each dependency, or from top to bottom where the screen is narrow. */
export function LineageDiagram({ steps, chosen }: { steps: Step[]; chosen?: string }): ReactNode {
  const bands = BANDS.map((layers) =>
    layers
      .map((layer) => ({ layer, own: steps.filter((step) => step.layer === layer) }))
      .filter(({ own }) => own.length > 0),
  ).filter((columns) => columns.length > 0);
  return (
    <div className="@container">
      {bands.map((columns, band) => (
        <Fragment key={band}>
          {band > 0 && (
            <p className="my-4 flex items-center justify-center gap-2 rounded-lg bg-accent-soft p-2 text-sm">
              <ArrowDown aria-hidden size={16} className="shrink-0" />
              Every measure is counted from the snapshot
            </p>
          )}
          <div className="@4xl:flex">
            {columns.map(({ layer, own }, at) => (
              <Fragment key={layer}>
                {at > 0 && <Lines left={columns[at - 1].own} right={own} />}
                <div className={WIDTHS[layer]}>
                  <h3 className="h-7 text-sm font-semibold text-muted">{LAYERS[layer]}</h3>
                  <ul className="grid grid-cols-[repeat(auto-fit,minmax(8.5rem,1fr))] gap-2 @4xl:block">
                    {own.map((step) => (
                      <StepBox key={step.id} step={step} chosen={step.id === chosen} />
                    ))}
                  </ul>
                </div>
              </Fragment>
            ))}
          </div>
        </Fragment>
      ))}
    </div>
  );
}
