import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { valueLabel } from '@/lib/analytics/dimensions';
import { ownWords } from '@/lib/animals/stay-entry';
import type { RecordOrigin, Timeline, TimelineStay } from '@/lib/animals/timeline';
import { NONE } from '@/lib/domain/columns';
import { RETURN_DAYS } from '@/lib/domain/stays';
import type { Kind } from '@/lib/domain/vocabulary';
import { formatMinute } from '@/lib/format/dates';
import { countOf, formatCount } from '@/lib/format/numbers';

function detailsOf(kind: Kind, { stay }: TimelineStay): string[] {
  const own = ownWords(kind, stay);
  const details = own ? [`Recorded as “${own}”`] : [];
  if (kind === 'outcome') return details;
  if (!stay.intake) return stay.intakeAt === NONE ? [] : ['The outcome’s record gives this date'];
  if (stay.age_group !== 'unknown') details.push(valueLabel('age_group', stay.age_group));
  return stay.condition ? [...details, `Condition: ${stay.condition}`] : details;
}

function StayEvent({
  kind,
  entry,
  origins,
}: {
  kind: Kind;
  entry: TimelineStay;
  origins: RecordOrigin[];
}): ReactNode {
  const { stay, came, left } = entry;
  const at = stay[`${kind}At`];
  const origin = origins.find((each) => each.kind === kind && each.stayNumber === stay.stayNumber);
  return (
    <div
      className={clsx('relative ml-1.5 border-l-2 pl-5', kind === 'intake' ? 'pb-4' : 'border-transparent')}
    >
      <span
        className={clsx(
          'absolute top-0 -left-2 size-3.5 rounded-full border-2',
          stay[kind] ? 'border-accent bg-accent' : 'border-line-strong bg-surface',
        )}
      />
      <div className="-translate-y-1 wrap-anywhere">
        <p className={stay[kind] ? 'font-semibold' : 'text-muted'}>
          {stay[kind] && (kind === 'intake' ? 'Came in: ' : 'Outcome: ')}
          {kind === 'intake' ? came : left}
        </p>
        {at !== NONE && <p className="text-sm tabular-nums">{formatMinute(at)}</p>}
        <p className="text-sm text-muted">{detailsOf(kind, entry).join(' · ')}</p>
        {origin && (
          <p className="mt-0.5 text-xs text-muted">
            Line {formatCount(origin.line)} of {origin.file ?? 'a file'}, in import {origin.importNumber}
          </p>
        )}
      </div>
    </div>
  );
}

export function StayTimeline({
  timeline,
  origins,
}: {
  timeline: Timeline;
  origins: RecordOrigin[];
}): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[21rem_minmax(0,1fr)]">
      <Card title="Description">
        <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-2 text-sm">
          {timeline.facts.map(([term, value]) => (
            <div key={term} className="contents">
              <dt className="text-muted">{term}</dt>
              <dd className="wrap-anywhere">{value}</dd>
            </div>
          ))}
        </dl>
      </Card>
      <Card title="Stays">
        <ol className="grid grid-cols-1 gap-4">
          {timeline.stays.map((entry) => {
            const { stay, days, soFar, daysAway } = entry;
            return (
              <li key={stay.stayNumber} className="break-inside-avoid not-first:border-t not-first:pt-4">
                <div className="mb-4 flex flex-wrap items-center gap-2">
                  <h3 className="font-semibold">Stay {stay.stayNumber}</h3>
                  {days !== null && <Badge>{countOf(days, 'day') + (soFar ? ' so far' : '')}</Badge>}
                  {stay.returned === 1 && <Badge tone="warn">Came back within {RETURN_DAYS} days</Badge>}
                  {daysAway !== null && (
                    <span className="text-sm text-muted">
                      {daysAway === 0 ? 'back the same day' : `after ${countOf(daysAway, 'day')} away`}
                    </span>
                  )}
                </div>
                <StayEvent kind="intake" entry={entry} origins={origins} />
                <StayEvent kind="outcome" entry={entry} origins={origins} />
              </li>
            );
          })}
        </ol>
      </Card>
    </div>
  );
}
