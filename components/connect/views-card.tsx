import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { TABLE_NAMES, TABLES } from '@/lib/warehouse/tables';

export function ViewsCard(): ReactNode {
  return (
    <Card
      title="The views"
      description="They are always current, and give the same figures as the pages. Open one for its columns."
    >
      <div className="divide-y border-t">
        {TABLE_NAMES.map((name) => (
          <details key={name} className="py-2.5 text-[0.9375rem]">
            <summary className="cursor-pointer">
              <code className="text-sm font-semibold">{name}</code>
              <span className="block pl-4 text-muted">One row is {TABLES[name].row}.</span>
            </summary>
            <dl className="mt-3 grid grid-cols-1 gap-x-5 pl-4 text-sm sm:grid-cols-[15rem_1fr] sm:gap-y-2">
              {Object.entries(TABLES[name].columns).map(([column, { type, description }]) => (
                <div key={column} className="contents">
                  <dt>
                    <code>{column}</code> <span className="whitespace-nowrap text-muted">{type}</span>
                  </dt>
                  <dd className="max-sm:mb-2">{description}</dd>
                </div>
              ))}
            </dl>
          </details>
        ))}
      </div>
    </Card>
  );
}
