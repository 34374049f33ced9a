import { clsx } from 'clsx';
import { memo, type ReactNode } from 'react';
import { Table } from '@/components/ui/table';
import type { SqlResult } from '@/lib/sql/messages';

function Rows({ caption, result: { columns, rows } }: { caption: string; result: SqlResult }): ReactNode {
  return (
    <Table caption={caption} className="max-h-112">
      <thead className="top-0 bg-surface not-print:sticky">
        <tr>
          {columns.map(({ name, type, numeric }, index) => (
            <th
              key={index}
              scope="col"
              title={type}
              className={clsx('whitespace-nowrap', numeric && 'numeric')}
            >
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="whitespace-pre print:whitespace-pre-wrap">
        {rows.map((row, place) => (
          <tr key={place}>
            {row.map((value, index) => (
              <td key={index} className={columns[index].numeric ? 'numeric' : undefined}>
                {value ?? <i className="text-muted">NULL</i>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

/** Not drawn again for each key typed in the query. */
export const ResultTable = memo(Rows);
