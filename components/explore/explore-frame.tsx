'use client';

import { useMemo, type ReactNode } from 'react';
import { ViewFrame } from '@/components/views/view-frame';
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
    <ViewFrame view={view} subtitle={view.scope} {...look}>
      {picture}
    </ViewFrame>
  );
}

/** Takes the view as JSON, since React sends thousands of small objects from the server far more slowly than one text. */
export function PackedExploreFrame({ json }: { json: string }): ReactNode {
  const view = useMemo((): ExploreView => JSON.parse(json), [json]);
  return <ExploreFrame view={view} />;
}
