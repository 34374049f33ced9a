import type { ReactNode } from 'react';
import { LinkButton } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Link } from '@/components/ui/link';
import { PageHeading } from '@/components/ui/page-heading';
import { Pagination } from '@/components/ui/pagination';
import { Table } from '@/components/ui/table';
import { timelineHref } from '@/lib/animals/links';
import { countOf } from '@/lib/format/numbers';
import { reportHref } from '@/lib/reports/links';
import { PAGE_SIZE, type CellList } from '@/lib/reports/matrix/cell-list';
import { formatCell } from '@/lib/reports/matrix/matrix';
import type { ReportPeriod } from '@/lib/reports/period';

export function CellStays({
  slug,
  period,
  list,
}: {
  slug: string;
  period: ReportPeriod;
  list: CellList;
}): ReactNode {
  const { line, column, title, signed, page, total, stays } = list;
  const name = { kind: 'matrix', period: period.key } as const;
  const headings = ['Animal', 'Name', 'Born', 'Intake', 'Outcome', ...(signed ? ['Counts as'] : [])];
  return (
    <>
      <PageHeading
        title={title}
        description={`${countOf(total, 'stay')} behind this figure for ${period.label}.`}
        actions={
          <LinkButton small href={reportHref(slug, name)}>
            Back to the matrix
          </LinkButton>
        }
      />
      {total > 0 && (
        <Card className="grid grid-cols-1 gap-4">
          <Table caption={title} className="whitespace-nowrap">
            <thead>
              <tr>
                {headings.map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {stays.map((stay, index) => (
                <tr key={index}>
                  <th scope="row">
                    <Link href={timelineHref(slug, stay)}>{stay.animalId}</Link>
                  </th>
                  <td>{stay.name}</td>
                  <td>{stay.born}</td>
                  <td>{stay.intake}</td>
                  <td>{stay.outcome}</td>
                  {signed && <td>{formatCell(line, stay.amount)}</td>}
                </tr>
              ))}
            </tbody>
          </Table>
          <Pagination
            page={page}
            pageSize={PAGE_SIZE}
            total={total}
            href={(next) => reportHref(slug, name, '/animals', { line, column, page: next })}
          />
        </Card>
      )}
    </>
  );
}
