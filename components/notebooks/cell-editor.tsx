import { clsx } from 'clsx';
import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react';
import { memo, useDeferredValue, type ReactNode } from 'react';
import { ExploreFrame } from '@/components/explore/explore-frame';
import { SqlPanel } from '@/components/sql/sql-panel';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Checkbox, Field, Input } from '@/components/ui/field';
import type { ExploreView } from '@/lib/explore/explore-view';
import { CELL_NAMES, type Cell, type ChartCell, type NoteCell } from '@/lib/notebooks/cell';
import { LIMITS } from '@/lib/notebooks/notebook';
import { Note } from './note';

interface Editing<Kind extends Cell> {
  cell: Kind;
  /** It has just been added. */
  autoFocus: boolean;
  onChange: (cell: Cell) => void;
}

interface ChartProps {
  /** Unset until the server has drawn a chart that a merge brought. */
  view?: ExploreView;
  onExplore: () => void;
}

const Preview = memo(Note);

function NoteEditor({ cell, autoFocus, onChange }: Editing<NoteCell>): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-x-6 gap-y-3 xl:grid-cols-2">
      <textarea
        aria-label="Note, in Markdown"
        placeholder={'## A heading\n\nText, with **bold**, lists, links and tables.'}
        rows={4}
        autoFocus={autoFocus}
        className="control field-sizing-content min-h-28 leading-relaxed"
        value={cell.text}
        onChange={({ target }) => onChange({ ...cell, text: target.value })}
      />
      <Preview text={useDeferredValue(cell.text)} />
    </div>
  );
}

function ChartEditor({ cell, view, onChange, onExplore }: Editing<ChartCell> & ChartProps): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="flex flex-wrap items-end gap-x-4 gap-y-2">
        <Field label="Chart’s heading" className="flex-1 basis-64">
          <Input
            value={cell.title}
            placeholder={view?.question}
            maxLength={LIMITS.titleLength}
            onChange={({ target }) => onChange({ ...cell, title: target.value })}
          />
        </Field>
        <Checkbox
          label="Half width"
          className="mb-2"
          checked={!cell.wide}
          onChange={({ target }) => onChange({ ...cell, wide: !target.checked })}
        />
        <Button onClick={onExplore}>Change in Explore</Button>
      </div>
      {view ? (
        // A click on a bar would filter a page that has no filters.
        <div inert className="[&_.button]:hidden">
          <ExploreFrame className="border-0 p-0" view={{ ...view, question: cell.title || view.question }} />
        </div>
      ) : (
        <p className="text-sm text-muted">Save to see this chart.</p>
      )}
    </div>
  );
}

interface CellEditorProps extends Editing<Cell>, ChartProps {
  index: number;
  count: number;
  disputed: boolean;
  onMove: (to: number) => void;
  onRemove: () => void;
}

export function CellEditor(props: CellEditorProps): ReactNode {
  const { cell, index, count, disputed, onMove, onRemove } = props;
  const name = `Cell ${index + 1}: ${CELL_NAMES[cell.kind]}`;
  const tools = [
    { label: 'Move up', Icon: ArrowUp, act: () => onMove(index - 1), barred: index === 0 },
    { label: 'Move down', Icon: ArrowDown, act: () => onMove(index + 1), barred: index === count - 1 },
    { label: 'Remove', Icon: Trash2, act: onRemove, barred: false },
  ];
  return (
    <section aria-label={name} className={clsx('card pt-2 sm:pt-3', disputed && 'border-warn')}>
      <div className="-mr-2 mb-2 flex items-center gap-x-1">
        <p className="mr-1 text-sm font-semibold text-muted">{name}</p>
        {disputed && <Badge tone="warn">Changed by both</Badge>}
        <span className="grow" />
        {tools.map(({ label, Icon, act, barred }) => (
          // Not `disabled`, which would drop the keyboard's focus at the top or the bottom.
          <Button
            key={label}
            small
            variant="quiet"
            title={label}
            aria-label={label}
            aria-disabled={barred}
            className="aria-disabled:opacity-40"
            onClick={barred ? undefined : act}
          >
            <Icon size={16} aria-hidden />
          </Button>
        ))}
      </div>
      {cell.kind === 'note' && <NoteEditor {...props} cell={cell} />}
      {cell.kind === 'chart' && <ChartEditor {...props} cell={cell} />}
      {cell.kind === 'sql' && <SqlPanel {...props} cell={cell} />}
    </section>
  );
}
