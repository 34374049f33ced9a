import type { ReactNode } from 'react';

export function ViewGrid({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid grid-cols-1 gap-4 xl:grid-cols-2 print:block print:space-y-4">{children}</div>;
}
