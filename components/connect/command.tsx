import type { ReactNode } from 'react';

/** A command to copy. One click selects all of it. */
export function Command({ children }: { children: string }): ReactNode {
  return (
    <pre className="mt-2 rounded-xl bg-sunken px-4 py-3 text-sm wrap-anywhere whitespace-pre-wrap select-all">
      {children}
    </pre>
  );
}
