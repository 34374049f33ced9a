import type { ReactNode } from 'react';
import { ExploreFrame } from '@/components/explore/explore-frame';
import { ShownSql } from '@/components/sql/shown-sql';
import { ViewGrid } from '@/components/views/view-grid';
import type { ExploreView } from '@/lib/explore/explore-view';
import type { Cell } from '@/lib/notebooks/cell';
import { Note } from './note';

interface ShownCellsProps {
  cells: Cell[];
  /** By cell. */
  views: Record<string, ExploreView>;
  /** The filter bar has a filter on. */
  filtered: boolean;
}

export function ShownCells({ cells, views, filtered }: ShownCellsProps): ReactNode {
  return (
    <ViewGrid>
      {cells.map((cell) => {
        if (cell.kind === 'sql') return <ShownSql key={cell.id} cell={cell} filtered={filtered} />;
        if (cell.kind === 'note') {
          return (
            <div key={cell.id} className="col-span-full break-after-avoid not-first:mt-4">
              <Note text={cell.text} />
            </div>
          );
        }
        const view = views[cell.id];
        return (
          <ExploreFrame
            key={cell.id}
            wide={cell.wide}
            view={{ ...view, question: cell.title || view.question }}
          />
        );
      })}
    </ViewGrid>
  );
}
