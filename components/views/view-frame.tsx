import type { ReactNode } from 'react';
import { PackedFrame, type FrameProps } from './frame';

/**
 * A view in its frame, for a server component. It goes to the browser as JSON, which React sends faster than
 * hundreds of small objects, and which shows at a glance that a view has not changed and needs no redrawing.
 */
export function ViewFrame({ view, children, ...props }: FrameProps): ReactNode {
  // The server would draw the children even of a view with no rows, which the frame never shows.
  return (
    <PackedFrame json={JSON.stringify(view)} {...props}>
      {!view.missing && children}
    </PackedFrame>
  );
}
