import type { ReactNode } from 'react';

export function LeftOut({ columns }: { columns: readonly string[] }): ReactNode {
  if (columns.length === 0) return null;
  return (
    <p className="text-sm wrap-anywhere text-muted">
      Columns left out, and never stored: {columns.join(', ')}.
    </p>
  );
}
