import type { ReactNode } from 'react';
import { TableOptions } from '@/components/analysis/table-options';
import { TableSummary } from '@/components/analysis/table-summary';
import { LinkButton } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Notice } from '@/components/ui/notice';
import { PageHeading } from '@/components/ui/page-heading';
import { readTableRequest, ROW_KINDS } from '@/lib/analysis/request';
import type { AnalysisTable } from '@/lib/analysis/table';
import { openShelterPage } from '@/lib/auth/guard';
import { loadAnalysisTable } from '@/lib/db/series/analysis';
import { isProblem, orProblem, Problem } from '@/lib/domain/problem';
import { toParams } from '@/lib/views/context';
import { withParams } from '@/lib/views/links';
import type { DashboardProps } from '../open-dashboard';

export const metadata = { title: 'Analysis table' };

export default async function AnalysisPage(props: DashboardProps): Promise<ReactNode> {
  const { slug } = await props.params;
  const { shelter, can } = await openShelterPage(slug, 'figures');
  const params = toParams(await props.searchParams);
  async function load(): Promise<AnalysisTable> {
    const request = readTableRequest(params);
    if (request.per === 'day' || can.rows) return loadAnalysisTable(shelter, request);
    throw new Problem(
      'forbidden',
      'A row for each stay shows single animals, which needs an account of this shelter.',
      403,
    );
  }
  const table = await orProblem(load());
  return (
    <>
      <PageHeading
        title="Analysis table"
        description="One table for R, Python or a spreadsheet, with the calendar and each context series as it stood before the row’s day."
        actions={<LinkButton href={`/s/${slug}/series`}>Context series</LinkButton>}
      />
      <Card aria-label="Options">
        <TableOptions rowKinds={ROW_KINDS} />
      </Card>
      {isProblem(table) ? (
        <Notice tone="bad">
          {table.message}{' '}
          <a className="link" href={`/s/${slug}/analysis`}>
            Start again
          </a>
        </Notice>
      ) : (
        <TableSummary
          table={table}
          href={(format) =>
            `/s/${slug}/analysis/download?${withParams(params.toString(), `format=${format}`)}`
          }
        />
      )}
    </>
  );
}
