import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { dictionaryOf } from '@/lib/analysis/dictionary';
import { FILE_KINDS } from '@/lib/analysis/request';
import type { AnalysisTable } from '@/lib/analysis/table';
import { countOf, formatCount } from '@/lib/format/numbers';
import { lowerFirst } from '@/lib/format/words';

interface TableSummaryProps {
  table: AnalysisTable;
  href: (format: string) => string;
}

export function TableSummary({ table, href }: TableSummaryProps): ReactNode {
  const { row, length, trainRows, columns } = table;
  const split =
    trainRows === undefined
      ? ''
      : ` Train:\u00a0${formatCount(trainRows)}. Test:\u00a0${formatCount(length - trainRows)}.`;
  return (
    <Card
      className="dims"
      title={`${countOf(length, 'row')}, ${countOf(columns.length, 'column')}`}
      description={`One row is ${row}.${split}`}
      actions={FILE_KINDS.map(([format, label], at) => (
        <a
          key={format}
          download
          href={href(format)}
          className={buttonClass({ variant: at === 0 ? 'primary' : 'secondary' })}
        >
          <Download size={16} aria-hidden /> {label}
        </a>
      ))}
    >
      <dl aria-label="Columns" className="divide-y border-t text-sm">
        {dictionaryOf(table).map(({ column, type, unit, known, description }) => (
          <div
            key={column}
            className="grid gap-x-6 gap-y-0.5 py-2.5 lg:grid-cols-[minmax(0,3fr)_minmax(0,4fr)_minmax(0,2fr)]"
          >
            <dt className="wrap-anywhere">
              <code className="font-semibold">{column}</code>{' '}
              <span className="text-xs text-muted">{unit ? `${type}, ${unit}` : type}</span>
            </dt>
            <dd className="wrap-anywhere">{description}</dd>
            <dd className="text-muted">Known {lowerFirst(known)}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
