import type { ReactNode } from 'react';
import { Pagination } from '@/components/ui/pagination';
import { listTitle } from '@/lib/animals/list-words';
import type { StayList } from '@/lib/animals/stay-list';
import { withParams } from '@/lib/views/links';
import { StayTable } from './stay-table';

interface PagedStaysProps {
  slug: string;
  list: StayList;
  /** The page's own query string. */
  search: string;
  page: number;
  pageSize: number;
  meeting?: boolean;
}

export function PagedStays({ list, search, page, pageSize, ...table }: PagedStaysProps): ReactNode {
  const rows = list.rows((page - 1) * pageSize, page * pageSize);
  return (
    <>
      <StayTable {...table} list={list} rows={rows} caption={`Table: ${listTitle(list)}`} />
      <Pagination
        page={page}
        pageSize={pageSize}
        total={list.count}
        href={(next) => `?${withParams(search, `page=${next}`)}`}
      />
    </>
  );
}
