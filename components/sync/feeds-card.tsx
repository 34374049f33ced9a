import type { ReactNode } from 'react';
import { ActionForm } from '@/components/forms/action-form';
import { Card } from '@/components/ui/card';
import { Link } from '@/components/ui/link';
import { formatInstant } from '@/lib/format/dates';
import { countOf } from '@/lib/format/numbers';
import type { FormAction } from '@/lib/forms/form-state';
import { SHAPE_NAMES } from '@/lib/ingest/mapping/fields';
import { datasetName, datasetPage, type FeedFacts } from '@/lib/sync/dataset';
import type { SyncStatus } from '@/lib/sync/status';

interface FeedsCardProps {
  shelter: { slug: string; timeZone: string };
  feeds: FeedFacts[];
  status: SyncStatus;
  sync: FormAction<string>;
  stop: FormAction<string>;
}

function feedFacts({ mappings, rows, hasToken }: FeedFacts): string {
  const shapes = mappings.filter(({ shape }) => shape !== 'skip').map(({ shape }) => SHAPE_NAMES[shape]);
  return [...shapes, countOf(rows, 'row'), ...(hasToken ? ['with an app token'] : [])].join(' · ');
}

export function FeedsCard({
  shelter: { slug, timeZone },
  feeds,
  status,
  sync,
  stop,
}: FeedsCardProps): ReactNode {
  const { running, startedAt, succeededAt } = status;
  return (
    <Card
      title="Synced daily"
      description={
        <>
          {succeededAt && `Last synced ${formatInstant(succeededAt, timeZone)}. `}
          {running && `A sync has been running since ${formatInstant(startedAt, timeZone)}. `}
          The <Link href={`/s/${slug}/history`}>history</Link> lists each sync that changed something.
        </>
      }
    >
      <ul className="mb-4 divide-y border-y">
        {feeds.map((feed) => (
          <li key={feed.id} className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 py-3">
            <p className="min-w-0 flex-1 basis-56 wrap-anywhere">
              <a className="link font-semibold" href={datasetPage(feed.address)} rel="noreferrer">
                {datasetName(feed.address)}
              </a>
              <span className="block text-sm text-muted">{feedFacts(feed)}</span>
            </p>
            <ActionForm
              action={stop}
              fields={{ slug, id: feed.id }}
              submit="Stop syncing"
              look={{ variant: 'secondary', small: true }}
              confirm={`Stop syncing ${datasetName(feed.address)}? The records synced so far stay.`}
            />
          </li>
        ))}
      </ul>
      <ActionForm action={sync} fields={{ slug }} submit="Sync now" busy="Syncing…" />
    </Card>
  );
}
