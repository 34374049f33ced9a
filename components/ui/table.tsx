import { clsx } from 'clsx';
import type { ReactNode } from 'react';

interface TableProps {
  /** Read by screen readers. */
  caption: string;
  className?: string;
  /** Plain `thead`, `tbody`, `th` and `td`. Cells of numbers take the class `numeric`. */
  children: ReactNode;
}

/** Scrolls inside its own box, by keyboard too, so that a wide table never widens the page. */
export function Table({ caption, className, children }: TableProps): ReactNode {
  return (
    <div
      role="group"
      aria-label={caption}
      tabIndex={0}
      className={clsx('relative overflow-auto print:max-h-none print:overflow-visible', className)}
    >
      <table className="data-table">
        <caption className="sr-only">{caption}</caption>
        {children}
      </table>
    </div>
  );
}
