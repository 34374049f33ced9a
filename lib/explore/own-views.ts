/** Views that belong to one measure, and that a page of the product already knows how to make. */
import { DIMENSIONS } from '@/lib/analytics/dimensions';
import type { ViewContext } from '@/lib/views/context';
import { stillInCare } from '@/lib/views/length-of-stay/still-in-care';
import { censusOf } from '@/lib/views/population/census';
import { timeSoFar } from '@/lib/views/population/time-so-far';
import type { View } from '@/lib/views/view';
import type { Question } from './question';

interface OwnView {
  kind: 'curves' | 'so_far';
  make: () => View;
}

export function ownView(context: ViewContext, { measures, by, series }: Question): OwnView | null {
  if (measures.length > 1 || series) return null;
  if (measures[0] === 'km_median_days' && by.length === 1 && !DIMENSIONS[by[0]].time)
    return { kind: 'curves', make: () => stillInCare(context, by[0]) };
  const census = measures[0] === 'in_care' && by.length === 0 && censusOf(context);
  return census ? { kind: 'so_far', make: () => timeSoFar(census) } : null;
}
