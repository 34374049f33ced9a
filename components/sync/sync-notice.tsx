import type { ReactNode } from 'react';
import { Notice } from '@/components/ui/notice';
import { formatInstant } from '@/lib/format/dates';
import type { SyncStatus } from '@/lib/sync/status';

interface SyncNoticeProps {
  shelter: { slug: string; timeZone: string };
  status: SyncStatus | null;
}

/** For admins, on every page of the shelter. */
export function SyncNotice({ shelter: { slug, timeZone }, status }: SyncNoticeProps): ReactNode {
  if (!status?.trouble) return null;
  return (
    <Notice tone="warn" title={status.trouble.title} className="print:hidden">
      {status.trouble.cause} Last tried {formatInstant(status.startedAt, timeZone)}.{' '}
      <a className="link" href={`/s/${slug}/sync`}>
        See the sync
      </a>
    </Notice>
  );
}
