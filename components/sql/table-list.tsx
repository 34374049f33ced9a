import type { ReactNode } from 'react';
import { TABLE_NAMES, TABLES } from '@/lib/warehouse/tables';

export function TableList(): ReactNode {
  return (
    <ul
      aria-label="Tables and columns"
      className="max-h-96 overflow-y-auto rounded-xl border text-sm print:hidden"
    >
      {TABLE_NAMES.map((name) => (
        <li key={name} className="not-last:border-b">
          <details>
            <summary className="px-3 py-2 -outline-offset-2 hover:bg-sunken">
              <code className="font-semibold wrap-anywhere">{name}</code>{' '}
              <span className="text-muted">One row is {TABLES[name].row}.</span>
            </summary>
            <dl className="grid gap-x-4 px-3 pb-3 sm:grid-cols-[auto_1fr] sm:gap-y-1 sm:pl-7">
              {Object.entries(TABLES[name].columns).map(([column, { type, description }]) => (
                <div key={column} className="contents">
                  <dt className="max-sm:mt-2">
                    <code>{column}</code> <span className="text-xs text-muted">{type}</span>
                  </dt>
                  <dd className="text-muted">{description}</dd>
                </div>
              ))}
            </dl>
          </details>
        </li>
      ))}
    </ul>
  );
}
