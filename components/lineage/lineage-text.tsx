import type { ReactNode } from 'react';
import { describeStep, type Step } from '@/lib/lineage/graph';

export function LineageText({ steps }: { steps: Step[] }): ReactNode {
  return (
    <details className="card">
      <summary className="cursor-pointer font-semibold">The same, as text</summary>
      <ol className="mt-3 grid max-w-prose gap-3 text-sm wrap-anywhere">
        {steps.map((step) => (
          <li key={step.id}>
            <p>
              <span className="font-semibold">{step.label}</span> ({step.tag}): {step.count}
            </p>
            <p className="text-muted">{describeStep(steps, step)}</p>
          </li>
        ))}
      </ol>
    </details>
  );
}
