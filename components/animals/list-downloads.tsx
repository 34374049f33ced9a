import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button';
import { MOST_STAYS_IN_XLSX } from '@/lib/animals/list-sheet';
import { formatCount } from '@/lib/format/numbers';
import { withParams } from '@/lib/views/links';

interface ListDownloadsProps {
  slug: string;
  /** The list's query string. */
  search: string;
  total: number;
}

export function ListDownloads({ slug, search, total }: ListDownloadsProps): ReactNode {
  const link = (format: string, label: string): ReactNode => (
    <a
      className={buttonClass({ small: true })}
      href={`/s/${slug}/animals/download?${withParams(search, `page=&format=${format}`)}`}
    >
      <Download size={16} />
      {label}
    </a>
  );
  return (
    <>
      {link('csv', 'CSV')}
      {total <= MOST_STAYS_IN_XLSX ? (
        link('xlsx', 'Excel (xlsx)')
      ) : (
        <span className="text-xs text-muted print:hidden">
          Excel: up to {formatCount(MOST_STAYS_IN_XLSX)} stays
        </span>
      )}
    </>
  );
}
