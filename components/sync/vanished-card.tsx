import type { ReactNode } from 'react';
import { ActionForm } from '@/components/forms/action-form';
import { Card } from '@/components/ui/card';
import { Pagination } from '@/components/ui/pagination';
import { Table } from '@/components/ui/table';
import type { Vanished } from '@/lib/domain/history/vanished';
import { KINDS } from '@/lib/domain/records';
import { formatMinute } from '@/lib/format/dates';
import { countOf } from '@/lib/format/numbers';
import { upperFirst } from '@/lib/format/words';
import type { FormAction } from '@/lib/forms/form-state';
import { pageOf } from '@/lib/upload/paging';

interface VanishedCardProps {
  shelter: { slug: string; dataVersion: string };
  records: Vanished['records'];
  page: unknown;
  retire: FormAction<string>;
}

const PAGE_SIZE = 10;

export function VanishedCard({
  shelter: { slug, dataVersion },
  records,
  retire,
  ...props
}: VanishedCardProps): ReactNode {
  const { page, items } = pageOf(records, props.page, PAGE_SIZE);
  const count = countOf(records.length, 'record');
  return (
    <Card
      id="vanished"
      title={`${count} vanished from the portal`}
      description="They were synced, and the portal no longer has them. Portals do lose rows by mistake, so they still count. Retire them only if they were deleted on purpose."
    >
      <div className="grid grid-cols-1 gap-4">
        <Table caption="Records that vanished, latest first">
          <thead>
            <tr>
              {['When', 'Record', 'Animal', 'Dataset'].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody className="whitespace-nowrap">
            {items.map(({ at, kind, label, animalId, name, feed }, i) => (
              <tr key={i}>
                <td>{formatMinute(at)}</td>
                <td>
                  {upperFirst(KINDS[kind])}
                  {label && `: ${label}`}
                </td>
                <td>
                  {animalId} <span className="text-muted">{name}</span>
                </td>
                <td className="text-muted">{feed}</td>
              </tr>
            ))}
          </tbody>
        </Table>
        <Pagination
          page={page}
          pageSize={PAGE_SIZE}
          total={records.length}
          href={(to) => `?page=${to}#vanished`}
        />
        <ActionForm
          action={retire}
          fields={{ slug, dataVersion }}
          submit={`Retire ${count}`}
          busy="Retiring…"
          look={{ variant: 'secondary' }}
          confirm={`Take ${count} out of the figures? This can be undone in the history.`}
        />
      </div>
    </Card>
  );
}
