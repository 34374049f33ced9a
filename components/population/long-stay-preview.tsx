import type { ReactNode } from 'react';
import { StayTable } from '@/components/animals/stay-table';
import { LinkButton } from '@/components/ui/button';
import { formatCount } from '@/lib/format/numbers';
import { hrefOf } from '@/lib/views/links';
import type { LongStays } from '@/lib/views/population/census';

const SHOWN = 15;

interface LongStayPreviewProps {
  slug: string;
  long: LongStays;
  /** The page's own query string. */
  search: string;
}

export function LongStayPreview({ slug, long: { list }, search }: LongStayPreviewProps): ReactNode {
  return (
    <>
      <StayTable
        slug={slug}
        caption="Table: the longest stays"
        list={list}
        rows={list.rows(0, SHOWN)}
        meeting
      />
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <LinkButton variant="primary" href={hrefOf(`/s/${slug}/population/long-stay`, search)}>
          Open the whole list to print
        </LinkButton>
        {list.count > SHOWN && (
          <p className="text-sm text-muted">
            These are the first {SHOWN} of {formatCount(list.count)}.
          </p>
        )}
      </div>
    </>
  );
}
