import type { ReactNode } from 'react';
import { DIMENSIONS, type DimensionName } from '@/lib/analytics/dimensions';
import { MEASURES, type MeasureName } from '@/lib/analytics/measures';

interface EntryProps {
  id: string;
  term: string;
  meaning: string;
  /** Those without a text are not shown. */
  facts?: Record<string, string | undefined>;
}

export function Entry({ id, term, meaning, facts = {} }: EntryProps): ReactNode {
  return (
    <div
      id={id}
      className="grid scroll-mt-4 break-inside-avoid gap-x-8 gap-y-1 border-t py-3.5 first:border-0 first:pt-0 last:pb-0 md:grid-cols-[14rem_minmax(0,1fr)]"
    >
      <dt className="font-semibold">{term}</dt>
      <dd className="grid max-w-3xl gap-1">
        <p>{meaning}</p>
        {Object.entries(facts).map(
          ([name, fact]) =>
            fact && (
              <p key={name} className="text-sm text-muted">
                <span className="font-medium text-ink">{name}:</span> {fact}
              </p>
            ),
        )}
      </dd>
    </div>
  );
}

export function MeasureEntry({ name }: { name: MeasureName }): ReactNode {
  const { label, formula, datedBy, leftOut } = MEASURES[name];
  return (
    <Entry
      id={name}
      term={label}
      meaning={formula}
      facts={{ 'Dated by': `${datedBy}.`, 'Left out': leftOut }}
    />
  );
}

export function DimensionEntry({ name }: { name: DimensionName }): ReactNode {
  const { label, description, names, blankName } = DIMENSIONS[name];
  const values = names && [...Object.values(names), ...(blankName ? [blankName] : [])].join(' · ');
  return <Entry id={name} term={label} meaning={description} facts={{ Values: values }} />;
}
