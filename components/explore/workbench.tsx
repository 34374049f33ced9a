import type { ReactNode } from 'react';
import { QuestionBuilder } from './question-builder';

/** The question and its settings stand beside the answer. On a narrow screen the answer comes between them. */
export function Workbench({ settings, children }: { settings?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[15rem_minmax(0,1fr)] xl:grid-rows-[auto_1fr] print:block">
      <QuestionBuilder />
      <div className="grid grid-cols-1 gap-3 xl:row-span-2">{children}</div>
      {settings}
    </div>
  );
}
