import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { Headlines } from '@/components/views/headlines';
import { ViewFrame } from '@/components/views/view-frame';
import { ViewGrid } from '@/components/views/view-grid';
import type { BoardReport } from '@/lib/reports/board/board-report';

export function BoardBody({
  report: { headlines, changes, trends, kinds, method },
}: {
  report: BoardReport;
}): ReactNode {
  return (
    <>
      <div className="print:[&_dl>div]:basis-1/4">
        <Headlines figures={headlines} />
      </div>
      <Card title="What changed most?" className="dims break-inside-avoid print:p-4">
        <ul className="grid list-disc gap-1.5 pl-5 marker:text-muted">
          {changes.map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
      </Card>
      <ViewGrid>
        {[...trends, ...kinds].map((view) => (
          <ViewFrame key={view.id} view={view} className="print:p-4" />
        ))}
      </ViewGrid>
      <Card title="How is this counted?" className="break-inside-avoid print:p-4">
        <dl className="grid gap-x-6 text-sm sm:grid-cols-[10rem_minmax(0,1fr)] sm:gap-y-2">
          {method.map(({ term, text }) => (
            <div key={term} className="contents">
              <dt className="font-semibold">{term}</dt>
              <dd className="text-muted max-sm:mb-2">{text}</dd>
            </div>
          ))}
        </dl>
      </Card>
    </>
  );
}
