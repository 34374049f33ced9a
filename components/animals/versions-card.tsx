import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import type { Version } from '@/lib/animals/versions';
import { valuesOf } from '@/lib/domain/vocabulary';

const TERMS = { name: 'Name', breed: 'Breed', neutered: 'Neutering' } as const;

export function VersionsCard({ versions }: { versions: Version[] }): ReactNode {
  if (versions.length === 0) return null;
  return (
    <Card
      title="How the description has changed"
      description="A later visit or a corrected file starts a new version. The earlier ones are kept."
    >
      <ol className="divide-y text-sm wrap-anywhere">
        {versions.map((version, position) => (
          <li key={position} className="grid gap-x-6 gap-y-2 py-3 first:pt-0 last:pb-0 md:grid-cols-2">
            <div>
              <p className="font-semibold">{version.note}</p>
              <p className="text-muted tabular-nums">{version.dates}</p>
            </div>
            <dl className="grid grid-cols-3 gap-3">
              {valuesOf(TERMS).map((field) => (
                <div key={field}>
                  <dt className="text-muted">{TERMS[field]}</dt>
                  <dd>{version[field]}</dd>
                </div>
              ))}
            </dl>
          </li>
        ))}
      </ol>
    </Card>
  );
}
