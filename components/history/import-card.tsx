import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { formatInstant } from '@/lib/format/dates';

interface Deed {
  actor: string;
  createdAt: Date;
}

interface ImportCardProps {
  entry: Deed & { number: number; origin: string; undo: Deed | null };
  timeZone: string;
  undoButton?: ReactNode;
  children: ReactNode;
}

export function ImportCard({ entry, timeZone, undoButton, children }: ImportCardProps): ReactNode {
  const { number, origin, undo } = entry;
  const whoAndWhen = ({ actor, createdAt }: Deed): string =>
    `${actor}, ${formatInstant(createdAt, timeZone)}.`;
  return (
    <Card
      aria-label={`Import ${number}`}
      title={`Import ${number}${origin === 'sync' ? ' (sync)' : ''}`}
      description={`${whoAndWhen(entry)} ${undo ? `Undone by ${whoAndWhen(undo)}` : ''}`}
      actions={undo ? <Badge>Undone</Badge> : undoButton}
    >
      {children}
    </Card>
  );
}
