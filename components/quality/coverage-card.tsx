import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import type { DaySpan } from '@/lib/domain/time';
import { formatDay } from '@/lib/format/dates';
import { upperFirst } from '@/lib/format/words';
import { describeLine, type CoverageLine } from '@/lib/quality/coverage-findings';

export function CoverageCard({ lines, span }: { lines: CoverageLine[]; span: DaySpan }): ReactNode {
  return (
    <Card
      id="coverage"
      title="Which days do the files cover?"
      description="For each source of records. Files begin and end with stragglers: those are counted, but do not make their days covered."
    >
      <ul className="grid gap-4">
        {lines.map((line) => (
          <li key={`${line.kind} ${line.source}`} className="grid gap-1.5">
            <p className="text-[0.9375rem] wrap-anywhere">
              <span className="font-semibold">
                {upperFirst(line.kind)} in “{line.source}”.
              </span>{' '}
              <span className="text-muted">{describeLine(line)}</span>
            </p>
            <svg
              aria-hidden
              viewBox={`${span.from} 0 ${span.to - span.from + 1} 1`}
              preserveAspectRatio="none"
              className="h-3 w-full rounded-sm bg-line"
            >
              {line.covered.map(({ from, to }) => (
                <rect key={from} x={from} width={to - from + 1} height={1} className="fill-accent" />
              ))}
            </svg>
          </li>
        ))}
      </ul>
      <p aria-hidden className="mt-1.5 flex justify-between text-xs text-muted tabular-nums">
        <span>{formatDay(span.from)}</span>
        <span>{formatDay(span.to)}</span>
      </p>
    </Card>
  );
}
