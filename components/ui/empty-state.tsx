import type { ReactNode } from 'react';

interface EmptyStateProps {
  title: ReactNode;
  /** What to do next. */
  children?: ReactNode;
  action?: ReactNode;
}

export function EmptyState({ title, children, action }: EmptyStateProps): ReactNode {
  return (
    <div className="grid content-center justify-items-center gap-2 rounded-2xl border border-dashed border-line-strong/60 px-5 py-12 text-center">
      <p className="font-serif text-xl font-semibold text-balance">{title}</p>
      {children && <div className="max-w-md text-[0.9375rem] text-pretty text-muted">{children}</div>}
      {action && <div className="mt-3 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}
