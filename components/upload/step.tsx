import type { ReactNode } from 'react';
import { PageHeading } from '@/components/ui/page-heading';

interface StepProps {
  title: string;
  description: string;
  /** Stay in sight however long the step is. */
  buttons: ReactNode;
  children: ReactNode;
}

export function Step({ title, description, buttons, children }: StepProps): ReactNode {
  return (
    <>
      <PageHeading title={title} description={description} />
      {children}
      <div className="sticky bottom-0 z-10 border-t bg-page py-3 [html:has(&)]:scroll-pb-24">{buttons}</div>
    </>
  );
}
