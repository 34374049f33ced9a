'use client';

import { Fragment, type ReactNode } from 'react';
import { fillOf } from '@/components/charts/paint';
import { useShelter } from '@/components/shell/shelter-context';
import { Link } from '@/components/ui/link';
import { Table } from '@/components/ui/table';
import { formatCount, formatValue, UNKNOWN } from '@/lib/format/numbers';
import { upperFirst } from '@/lib/format/words';
import { allPartial, bandWords, cellFlags } from '@/lib/views/cell-flags';
import { animalsHref } from '@/lib/views/links';
import type { Row, Series, View } from '@/lib/views/view';

export type TableView = Pick<View, 'question' | 'data' | 'query'>;

interface DataTableProps {
  view: TableView;
  /** Beside a pie, as its legend: with swatches, and without the counts behind further columns. */
  legend?: boolean;
}

export function DataTable({ view: { question, data, query }, legend }: DataTableProps): ReactNode {
  const { slug, showsAnimals } = useShelter();
  const flagsPartial = !allPartial(data);
  const hasBase = (series: Series, index: number): boolean => !!series.baseNoun && !(legend && index > 0);
  const baseColumns = data.series.filter(hasBase).length === 1;

  function count(value: number, row: Row, series: Series): ReactNode {
    const href = showsAnimals && value > 0 && animalsHref(slug, query, row, series);
    return href ? <Link href={href}>{formatCount(value)}</Link> : formatCount(value);
  }

  function cells(row: Row, series: Series, index: number): ReactNode {
    const cell = row.cells[index];
    const base = hasBase(series, index) && cell.base !== undefined && count(cell.base, row, series);
    const flags = cellFlags(flagsPartial ? cell : { ...cell, partial: undefined });
    return (
      <Fragment key={index}>
        <td className={series.total ? 'numeric total' : 'numeric'}>
          {cell.value === null ? (
            <span role="img" aria-label="Unknown" className="text-muted">
              {UNKNOWN}
            </span>
          ) : series.format === 'count' ? (
            count(cell.value, row, series)
          ) : (
            <span className="whitespace-nowrap">{formatValue(cell.value, series.format)}</span>
          )}
          {base && !baseColumns && <div className="text-xs text-muted">of {base}</div>}
          {cell.low !== undefined && (
            <div className="text-xs text-muted">{bandWords(cell, series.format)}</div>
          )}
          {flags.length > 0 && <div className="min-w-22 text-xs text-warn">{flags.join(', ')}</div>}
        </td>
        {baseColumns && hasBase(series, index) && <td className="numeric">{base || UNKNOWN}</td>}
      </Fragment>
    );
  }

  return (
    <Table caption={`Table: ${question}`} className={legend ? 'tight-table' : 'pinned-table max-h-128'}>
      <thead>
        <tr>
          <th scope="col">{data.heading}</th>
          {data.series.flatMap((series, index) =>
            [
              series.label,
              ...(baseColumns && hasBase(series, index) ? [upperFirst(series.baseNoun ?? '')] : []),
            ].map((label) => (
              <th key={`${index}${label}`} scope="col" className="numeric">
                {label}
              </th>
            )),
          )}
        </tr>
      </thead>
      <tbody>
        {data.rows.map((row, place) => (
          <tr key={place} className={row.total && 'total'}>
            <th scope="row" className={legend ? 'whitespace-nowrap' : undefined}>
              {legend && (
                <span className="swatch" style={{ background: fillOf(data, row, data.series[0]) }} />
              )}
              {row.label}
              {row.mark && <span className="font-normal text-muted"> · {row.mark}</span>}
            </th>
            {data.series.map((series, index) => cells(row, series, index))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
