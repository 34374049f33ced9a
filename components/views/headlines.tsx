'use client';

import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useShelter } from '@/components/shell/shelter-context';
import { Link } from '@/components/ui/link';
import type { Change } from '@/lib/views/comparison';
import type { Headline } from '@/lib/views/headline';

const CHANGE_TONES = { good: 'text-good', bad: 'text-bad', neither: 'text-ink' };

function ChangeLine({ text, against, direction, tone }: Change): ReactNode {
  return (
    <dd className="text-muted">
      <span className={clsx(against && ['font-semibold', CHANGE_TONES[tone ?? 'neither']])}>
        {direction && <span aria-hidden>{direction === 'up' ? '↑ ' : '↓ '}</span>}
        {text}
      </span>{' '}
      {against}
    </dd>
  );
}

export function Headlines({ figures }: { figures: Headline[] }): ReactNode {
  const { slug, showsAnimals } = useShelter();
  return (
    <dl className="card dims flex break-inside-avoid flex-wrap gap-px overflow-hidden bg-line p-0 text-[0.8125rem] leading-snug">
      {figures.map(({ label, value, note, partial, change, behind }, index) => (
        <div key={index} className="grid min-h-28 flex-1 basis-36 content-start gap-1 bg-surface p-4 sm:px-5">
          <dt className="text-sm font-medium text-muted">{label}</dt>
          <dd className="text-[1.75rem] leading-tight font-semibold tracking-tight whitespace-nowrap tabular-nums">
            {showsAnimals && behind ? (
              <Link
                href={`/s/${slug}/animals?${behind}`}
                title="See these animals"
                className="decoration-line-strong/60 decoration-dotted decoration-1 underline-offset-4 underline hover:text-accent print:no-underline"
              >
                {value}
              </Link>
            ) : (
              value
            )}
          </dd>
          {change && <ChangeLine {...change} />}
          {note && <dd className="text-muted">{note}</dd>}
          {partial && <dd className="text-warn">{partial}</dd>}
        </div>
      ))}
    </dl>
  );
}
