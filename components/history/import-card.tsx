import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import type { ImportReport } from '@/lib/domain/history/report';
import { formatInstant } from '@/lib/format/dates';
import { fileFacts, rowsAndPeriod } from '@/lib/upload/report-words';
import { RecordCounts } from './record-counts';

interface Deed {
  actor: string;
  createdAt: Date;
}

interface ImportCardProps {
  entry: Deed & { number: number; report: ImportReport; undo: Deed | null };
  timeZone: string;
  /** Unset for a reader who may not download them. */
  rejectedHref?: string;
  undoButton?: ReactNode;
}

export function ImportCard({ entry, timeZone, rejectedHref, undoButton }: ImportCardProps): ReactNode {
  const { number, report, undo } = entry;
  const whoAndWhen = ({ actor, createdAt }: Deed): string =>
    `${actor}, ${formatInstant(createdAt, timeZone)}.`;
  return (
    <Card
      aria-label={`Import ${number}`}
      title={`Import ${number}`}
      description={`${whoAndWhen(entry)} ${undo ? `Undone by ${whoAndWhen(undo)}` : ''}`}
      actions={undo ? <Badge>Undone</Badge> : undoButton}
    >
      <div className="grid gap-4">
        <p>{rowsAndPeriod(report)}</p>
        <RecordCounts report={report} />
        <ul className="grid gap-1 text-sm">
          {report.files.map((file, i) => (
            <li key={i} className="wrap-anywhere">
              <span className="block font-semibold">{file.name}</span>{' '}
              <span className="text-muted">{fileFacts(file)}</span>
            </li>
          ))}
        </ul>
        {rejectedHref && report.rejected > 0 && (
          <a download href={rejectedHref} className="link justify-self-start text-sm">
            Download rejected rows
          </a>
        )}
      </div>
    </Card>
  );
}
