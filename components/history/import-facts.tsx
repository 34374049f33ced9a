import type { ReactNode } from 'react';
import type { ImportReport } from '@/lib/domain/history/report';
import { fileFacts, rowsAndPeriod } from '@/lib/upload/report-words';
import { RecordCounts } from './record-counts';

interface ImportFactsProps {
  report: ImportReport;
  /** Unset for a reader who may not download them. */
  rejectedHref?: string;
}

export function ImportFacts({ report, rejectedHref }: ImportFactsProps): ReactNode {
  return (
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
  );
}
