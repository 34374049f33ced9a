import type { ReactNode } from 'react';
import { formatCount } from '@/lib/format/numbers';
import { LinkButton } from './button';

interface PaginationProps {
  /** From 1. */
  page: number;
  pageSize: number;
  total: number;
  href: (page: number) => string;
}

export function Pagination({ page, pageSize, total, href }: PaginationProps): ReactNode {
  if (total <= pageSize) return null;
  const last = Math.min(page * pageSize, total);
  return (
    <nav aria-label="Pages of this list" className="flex flex-wrap items-center gap-2 text-sm">
      <p className="mr-auto text-muted tabular-nums">
        {formatCount((page - 1) * pageSize + 1)}–{formatCount(last)} of {formatCount(total)}
      </p>
      {page > 1 && (
        <LinkButton small rel="prev" href={href(page - 1)}>
          Previous
        </LinkButton>
      )}
      {last < total && (
        <LinkButton small rel="next" href={href(page + 1)}>
          Next
        </LinkButton>
      )}
    </nav>
  );
}
