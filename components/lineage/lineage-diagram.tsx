import { clsx } from 'clsx';
import { ArrowDown } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { valuesOf } from '@/lib/domain/vocabulary';
import { LAYERS, type Step } from '@/lib/lineage/graph';

/** On a wide screen every step is this high, gap included, so that a line can be placed by counting rows. */
const ROW_REM = 4.5;

function Lines({ left, right }: Record<'left' | 'right', Step[]>): ReactNode {
  const rows = Math.max(left.length, right.length);
  const curves = right.flatMap(({ from }, to) =>
    left.flatMap(({ id }, at) =>
      from.includes(id) ? `M0 ${at + 0.5}C.5 ${at + 0.5} .5 ${to + 0.5} 1 ${to + 0.5}` : [],
    ),
  );
  return (
    <div aria-hidden className="xl:w-8 xl:pt-7">
      <ArrowDown size={20} className="mx-auto my-2 text-muted xl:hidden" />
      <svg
        viewBox={`0 0 1 ${rows}`}
        preserveAspectRatio="none"
        height={`${rows * ROW_REM}rem`}
        className="w-full max-xl:hidden"
      >
        <path
          d={curves.join('')}
          vectorEffect="non-scaling-stroke"
          className="fill-none stroke-line-strong"
        />
      </svg>
    </div>
  );
}

function StepBox({ step: { id, label, tag, count }, chosen }: { step: Step; chosen: boolean }): ReactNode {
  return (
    <li className="min-w-0 xl:h-18 xl:py-1">
      <Link
        href={`?${new URLSearchParams({ step: id })}`}
        aria-current={chosen || undefined}
        title={label}
        className={clsx(
          'flex h-full flex-col justify-center rounded-lg border px-2.5 py-1.5 text-xs wrap-anywhere hover:border-accent xl:py-0',
          chosen ? 'border-accent bg-accent-soft' : 'bg-page',
        )}
      >
        <span className="text-[0.8125rem] font-semibold xl:truncate">{label}</span>
        <span className="text-muted xl:truncate">{tag}</span>
        <span className="tabular-nums xl:truncate">{count}</span>
      </Link>
    </li>
  );
}

const WIDTHS: Record<Step['layer'], string> = {
  files: 'xl:flex-[5]',
  staging: 'xl:flex-[4]',
  star: 'xl:flex-[6]',
  snapshot: 'xl:flex-[5]',
  measures: 'xl:flex-[7]',
  charts: 'xl:flex-[11]',
};

/** Left to right with a line for each dependency, or from top to bottom where the screen is narrow. */
export function LineageDiagram({ steps, chosen }: { steps: Step[]; chosen?: string }): ReactNode {
  const layers = valuesOf(LAYERS)
    .map((layer) => ({ layer, own: steps.filter((step) => step.layer === layer) }))
    .filter(({ own }) => own.length > 0);
  return (
    <div className="xl:flex">
      {layers.map(({ layer, own }, at) => (
        <Fragment key={layer}>
          {at > 0 && <Lines left={layers[at - 1].own} right={own} />}
          <div className={clsx('min-w-0', WIDTHS[layer])}>
            <h3 className="h-7 text-sm font-semibold whitespace-nowrap text-muted">{LAYERS[layer]}</h3>
            <ul className="grid grid-cols-[repeat(auto-fit,minmax(8.5rem,1fr))] gap-2 xl:block">
              {own.map((step) => (
                <StepBox key={step.id} step={step} chosen={step.id === chosen} />
              ))}
            </ul>
          </div>
        </Fragment>
      ))}
    </div>
  );
}
