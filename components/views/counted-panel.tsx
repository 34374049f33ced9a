import type { ReactNode } from 'react';
import { UNKNOWN_REASONS } from '@/lib/analytics/answer';
import { MEASURE_NAMES, MEASURES } from '@/lib/analytics/measures';
import type { View } from '@/lib/views/view';

export function CountedPanel({ view }: { view: View }): ReactNode {
  const byIntake = new URLSearchParams(view.query).get('cohort') === 'intake';
  const unknown = new Set(view.data.rows.flatMap(({ cells }) => cells.flatMap((cell) => cell.unknown ?? [])));
  const notes = [
    ...(view.notes ?? []),
    ...[...unknown].map((reason) => `Where a figure is missing: ${UNKNOWN_REASONS[reason]}`),
  ];
  return (
    <div className="grid gap-4 text-sm">
      {MEASURE_NAMES.filter((name) => name in view.basis).map((name) => {
        const { label, formula, leftOut, datedBy, format } = MEASURES[name];
        const facts = {
          Formula: formula,
          'Counted from': view.basis[name],
          'Dated by': byIntake && format === 'days' ? 'The day of the intake' : datedBy,
          'Left out': leftOut,
        };
        return (
          <div key={name}>
            <h3 className="font-semibold">{label}</h3>
            <dl className="mt-1 grid grid-cols-[auto_1fr] gap-x-4 gap-y-1">
              {Object.entries(facts).map(([term, fact]) => (
                <div key={term} className="contents">
                  <dt className="text-muted">{term}</dt>
                  <dd>{fact}</dd>
                </div>
              ))}
            </dl>
          </div>
        );
      })}
      {[...notes, view.scope].map((note) => (
        <p key={note} className="text-muted">
          {note}
        </p>
      ))}
    </div>
  );
}
