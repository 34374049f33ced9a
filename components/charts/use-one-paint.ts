import { useLayoutEffect, useReducer } from 'react';

/**
 * Recharts takes in new data in an effect, which React would run after painting the new axes around the old bars.
 * An update from a layout effect makes React run the waiting effects first, so all of it lands in one paint.
 */
export function useOnePaint(data: unknown): void {
  const [, update] = useReducer((same: null) => same, null);
  useLayoutEffect(update, [update, data]);
}
