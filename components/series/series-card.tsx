import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { Notice } from '@/components/ui/notice';
import { isoDay } from '@/lib/domain/time';
import { formatSpan } from '@/lib/format/dates';
import type { FormState } from '@/lib/forms/form-state';
import type { SeriesChoice } from '@/lib/series/choices';
import type { PlannedSeries } from '@/lib/series/plan';
import type { Point } from '@/lib/series/read/draft';
import { changeWords, extentWords, gapWords } from '@/lib/series/report';
import { periodSpan, seriesLabel } from '@/lib/series/series';
import { seriesNotes } from '@/lib/series/warnings';
import { LeaveOutButton } from './preview-controls';
import { SeriesFields } from './series-fields';

interface SeriesCardProps {
  planned: PlannedSeries;
  choose: (choice: SeriesChoice) => Promise<FormState>;
}

/** Every digit, as this is where a misread number would show. */
const EXACT = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 15 });

function factsOf({ facts: { grain }, points, change, draft }: PlannedSeries): Record<string, string> {
  const show = ({ value, period }: Point): string =>
    `${EXACT.format(value)} (${formatSpan(periodSpan(grain, period))})`;
  const events = points.filter(({ value }) => value > 0).length;
  return {
    Covers: extentWords(grain, change),
    Values: changeWords(change),
    ...(draft.isEvents
      ? { Events: `1 on ${EXACT.format(events)} of these days, and 0 on the others` }
      : {
          Gaps: gapWords(grain, change),
          Lowest: show(points.reduce((least, point) => (point.value < least.value ? point : least))),
          Highest: show(points.reduce((most, point) => (point.value > most.value ? point : most))),
        }),
  };
}

export function SeriesCard({ planned, choose }: SeriesCardProps): ReactNode {
  const { draft, facts, change, faults, stored } = planned;
  const { name, unit, rule, grain } = facts;
  const complete = draft.isEvents ? { from: isoDay(change.span.from), to: isoDay(change.span.to) } : {};
  const hasWholeDates = !draft.isEvents && draft.grains.has('day');
  return (
    <Card
      aria-label={draft.id}
      title={
        <>
          {seriesLabel(facts)} <Badge tone={stored ? 'neutral' : 'good'}>{stored ? 'On file' : 'New'}</Badge>
        </>
      }
      actions={<LeaveOutButton id={draft.id} choose={choose} />}
    >
      <div className="grid grid-cols-1 gap-x-8 gap-y-4 lg:grid-cols-2">
        {faults.map((fault) => (
          <Notice key={fault} tone="warn" className="col-span-full">
            {fault}
          </Notice>
        ))}
        <div className="grid content-start gap-3 text-sm">
          <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1.5">
            {Object.entries(factsOf(planned)).map(([term, words]) => (
              <div key={term} className="contents">
                <dt className="text-muted">{term}</dt>
                <dd>{words}</dd>
              </div>
            ))}
          </dl>
          {seriesNotes(planned).map((note) => (
            <p key={note} className="wrap-anywhere text-muted">
              {note}
            </p>
          ))}
        </div>
        <SeriesFields
          current={{ id: draft.id, name, unit, rule, ...complete, grain: hasWholeDates ? grain : undefined }}
          unsettled={planned.unsettled}
          choose={choose}
        />
      </div>
    </Card>
  );
}
