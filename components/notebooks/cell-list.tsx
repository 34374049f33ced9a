import { Plus } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import { useSql } from '@/components/sql/sql-context';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import type { ExploreView } from '@/lib/explore/explore-view';
import { CELL_NAMES, newCellId, type Cell, type ChartCell } from '@/lib/notebooks/cell';
import { CellEditor } from './cell-editor';

interface CellListProps {
  cells: Cell[];
  disputed: string[];
  viewOf: (cell: ChartCell) => ExploreView | undefined;
  onChange: (cells: Cell[]) => void;
  /** Goes to the explorer, to change this chart or to make a new one. */
  onExplore: (cell?: Cell) => void;
}

export function CellList({ cells, disputed, viewOf, onChange, onExplore }: CellListProps): ReactNode {
  const { session } = useSql();
  const [removed, setRemoved] = useState<{ cell: Cell; index: number }>();
  const [added, setAdded] = useState<string>();
  const additions = {
    'Add a note': () => add({ id: newCellId(), kind: 'note', text: '' }),
    'Add a chart': () => onExplore(),
    'Add SQL': () => add({ id: newCellId(), kind: 'sql', sql: '', drawing: null }),
  };

  function add(cell: Cell): void {
    setAdded(cell.id);
    onChange([...cells, cell]);
  }

  function remove(cell: Cell, index: number): void {
    session.cancel(cell.id);
    setRemoved({ cell, index });
    onChange(cells.toSpliced(index, 1));
  }

  function undoAt(index: number): ReactNode {
    if (removed?.index !== index || cells.some(({ id }) => id === removed.cell.id)) return null;
    return (
      <Notice tone="neutral">
        Removed: {CELL_NAMES[removed.cell.kind]}.{' '}
        <button autoFocus className="link" onClick={() => onChange(cells.toSpliced(index, 0, removed.cell))}>
          Put it back
        </button>
      </Notice>
    );
  }

  return (
    <>
      {cells.map((cell, index) => (
        <Fragment key={cell.id}>
          {undoAt(index)}
          <CellEditor
            cell={cell}
            autoFocus={cell.id === added}
            index={index}
            count={cells.length}
            disputed={disputed.includes(cell.id)}
            view={cell.kind === 'chart' ? viewOf(cell) : undefined}
            onChange={(changed) => onChange(cells.with(index, changed))}
            onMove={(to) => onChange(cells.toSpliced(index, 1).toSpliced(to, 0, cell))}
            onRemove={() => remove(cell, index)}
            onExplore={() => onExplore(cell)}
          />
        </Fragment>
      ))}
      {undoAt(cells.length)}
      <div className="flex flex-wrap justify-center gap-2 rounded-2xl border border-dashed border-line-strong/60 p-4 print:hidden">
        {Object.entries(additions).map(([label, act]) => (
          <Button key={label} small onClick={act}>
            <Plus size={16} aria-hidden /> {label}
          </Button>
        ))}
      </div>
    </>
  );
}
