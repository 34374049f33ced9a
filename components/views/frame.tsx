'use client';

import { clsx } from 'clsx';
import { lazy, Suspense, useMemo, useRef, useState, type ReactNode } from 'react';
import { ViewControl } from '@/components/filters/view-control';
import { useShelter } from '@/components/shell/shelter-context';
import { Button, LinkButton } from '@/components/ui/button';
import { withParams } from '@/lib/views/links';
import type { View } from '@/lib/views/view';
import { DataTable } from './data-table';
import { ViewFigure } from './view-figure';

const CountedPanel = lazy(async () => ({ default: (await import('./counted-panel')).CountedPanel }));
const DownloadPanel = lazy(async () => ({ default: (await import('./download-panel')).DownloadPanel }));

const PANELS = { table: 'Table', download: 'Download', counted: 'How is this counted?' };
type Panel = keyof typeof PANELS;

export interface FrameProps {
  view: View;
  /** Takes both columns of the grid. */
  wide?: boolean;
  className?: string;
  /** What it is of, where its question doesn't say. */
  subtitle?: string;
  /** Drawn in place of the view's own chart. */
  children?: ReactNode;
}

/** The one frame of every chart: its question and answer, then its table, downloads and method on request. */
export function Frame({ view, wide, className, subtitle, children }: FrameProps): ReactNode {
  const [chosen, setChosen] = useState<Panel>();
  const figure = useRef<HTMLDivElement>(null);
  const { slug } = useShelter();
  const { id, question, answer, missing, explore, cautions = [], controls = [] } = view;
  const panels: Panel[] = missing
    ? ['counted']
    : view.chart.kind === 'table'
      ? ['download', 'counted']
      : ['table', 'download', 'counted'];
  const open = panels.find((panel) => panel === chosen);
  return (
    <section
      id={id}
      aria-labelledby={`${id}-question`}
      className={clsx(
        'card @container flex break-inside-avoid flex-col gap-3 pb-2 sm:pb-3',
        wide && 'col-span-full',
        className,
      )}
    >
      <div>
        <h2 id={`${id}-question`} className="text-xl leading-snug">
          {question}
        </h2>
        {subtitle && <p className="mb-2 text-[0.8125rem] text-muted">{subtitle}</p>}
        {!missing && (
          <p className="dims mt-1 max-w-4xl text-[0.9375rem] text-pretty wrap-break-word text-muted">
            {answer}
          </p>
        )}
      </div>
      {controls.length > 0 && (
        <div className="flex flex-wrap gap-1.5 print:hidden">
          {controls.map((control) => (
            <ViewControl key={control.param} control={control} />
          ))}
        </div>
      )}
      {missing ? (
        <p className="dims grid min-h-32 grow place-content-center rounded-xl bg-sunken/60 p-6 text-center text-[0.9375rem] text-balance wrap-anywhere text-muted">
          {answer}
        </p>
      ) : (
        <div ref={figure} className="dims grid grow grid-cols-1 content-start gap-2 pt-1">
          <ViewFigure view={view}>{children}</ViewFigure>
        </div>
      )}
      {!missing && cautions.length > 0 && (
        <p className="dims text-[0.8125rem] text-warn">{cautions.join(' ')}</p>
      )}
      <div className="-mx-2.5 flex flex-wrap print:hidden">
        {explore !== undefined && (
          <LinkButton
            small
            variant="quiet"
            href={`/s/${slug}/explore?${withParams(view.query, explore)}#answer`}
            aria-describedby={`${id}-question`}
          >
            Explore
          </LinkButton>
        )}
        {panels.map((panel) => (
          <Button
            key={panel}
            small
            variant="quiet"
            className={panel === 'counted' ? 'ml-auto' : undefined}
            aria-expanded={panel === open}
            onClick={() => setChosen(panel === open ? undefined : panel)}
          >
            {PANELS[panel]}
          </Button>
        ))}
      </div>
      {open && (
        <div className={clsx('dims border-t py-3', open === 'download' && 'print:hidden')}>
          <Suspense>
            {open === 'table' && <DataTable view={view} />}
            {open === 'download' && <DownloadPanel view={view} figure={figure} />}
            {open === 'counted' && <CountedPanel view={view} />}
          </Suspense>
        </div>
      )}
    </section>
  );
}

export function PackedFrame({ json, ...props }: Omit<FrameProps, 'view'> & { json: string }): ReactNode {
  return <Frame view={useMemo((): View => JSON.parse(json), [json])} {...props} />;
}
