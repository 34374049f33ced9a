import type { ReactNode } from 'react';
import { Notice } from '@/components/ui/notice';
import { PageHeading } from '@/components/ui/page-heading';
import type { Problem } from '@/lib/domain/problem';

interface RefusalProps {
  title?: string;
  problem: Problem;
  /** Ways on. */
  children: ReactNode;
}

export function Refusal({
  title = 'These files cannot be imported',
  problem,
  children,
}: RefusalProps): ReactNode {
  return (
    <>
      <PageHeading title={title} />
      <Notice tone="bad" className="whitespace-pre-line">
        {problem.message}
      </Notice>
      <div className="flex flex-wrap items-center gap-2">{children}</div>
    </>
  );
}
