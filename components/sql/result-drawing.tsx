import { useMemo, type ReactNode } from 'react';
import { ResultChart } from '@/components/explore/result-chart';
import { Notice } from '@/components/ui/notice';
import { formatCount } from '@/lib/format/numbers';
import { chartValues } from '@/lib/sql/chart-values';
import { MOST_ROWS, type SqlResult } from '@/lib/sql/messages';

interface ResultDrawingProps {
  result: SqlResult;
  settings: string;
  onChange: (settings: string) => void;
}

export function ResultDrawing({ result, ...props }: ResultDrawingProps): ReactNode {
  const values = useMemo(() => chartValues(result), [result]);
  if (!result.capped) return <ResultChart title="The query’s result" {...values} {...props} />;
  return (
    <Notice tone="warn">
      A chart of only the first {formatCount(MOST_ROWS)} rows would mislead. Group the result, or add a LIMIT.
    </Notice>
  );
}
