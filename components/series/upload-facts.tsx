import type { ReactNode } from 'react';
import { countOf } from '@/lib/format/numbers';
import { listOf } from '@/lib/format/words';
import { changeWords, extentWords, type SeriesReport } from '@/lib/series/report';
import { seriesLabel } from '@/lib/series/series';

/** What an import of series brought, for the history. */
export function SeriesUploadFacts({ report }: { report: SeriesReport }): ReactNode {
  return (
    <div className="grid gap-4 wrap-anywhere">
      <p>
        {countOf(report.series.length, 'context series', 'context series')} from {listOf(report.files)}.
        {report.unread > 0 && ` ${countOf(report.unread, 'row or cell', 'rows or cells')} could not be read.`}
      </p>
      <ul className="grid gap-1 text-sm">
        {report.series.map((series) => (
          <li key={series.key}>
            <span className="block font-semibold">{seriesLabel(series)}</span>{' '}
            <span className="text-muted">
              {extentWords(series.grain, series)}. Values: {changeWords(series)}.
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
