'use client';

import { useMemo, type ReactNode } from 'react';
import { Frame } from '@/components/views/frame';
import type { ExploreView } from '@/lib/explore/explore-view';
import { Drawing } from './drawing';

interface ExploreFrameProps {
  view: ExploreView;
  wide?: boolean;
  className?: string;
}

export function ExploreFrame({ view, ...look }: ExploreFrameProps): ReactNode {
  const picture = useMemo(
    () => view.drawing && <Drawing label={view.question} data={view.data} drawing={view.drawing} />,
    [view],
  );
  return (
    <Frame view={view} subtitle={view.scope} {...look}>
      {picture}
    </Frame>
  );
}

/** Takes the view as JSON, for the reasons that `ViewFrame` does. */
export function PackedExploreFrame({ json }: { json: string }): ReactNode {
  const view = useMemo((): ExploreView => JSON.parse(json), [json]);
  return <ExploreFrame view={view} />;
}
