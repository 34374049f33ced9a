import type { ReactNode } from 'react';
import { ChangeButton } from '@/components/animals/change-button';
import { ListDownloads } from '@/components/animals/list-downloads';
import { Card } from '@/components/ui/card';
import type { Access } from '@/lib/auth/rights';
import { dayRangeParam, dayRangeWords } from '@/lib/animals/day-range';
import { listScope } from '@/lib/animals/list-words';
import { countOf } from '@/lib/format/numbers';
import { THRESHOLDS, UNRECORDED_EXITS, type LongStays } from '@/lib/views/population/census';

interface LongStayCardProps {
  access: Access;
  long: LongStays;
  /** The animals. Shown only to readers who may see them. */
  children: ReactNode;
}

function Thresholds({ chosen }: { chosen: string }): ReactNode {
  return (
    <div
      role="group"
      aria-label="Days that make a long stay"
      className="flex flex-wrap items-center gap-2 print:hidden"
    >
      <span className="text-sm text-muted">Days or more</span>
      <div className="segments">
        {THRESHOLDS.map((least) => {
          const change = dayRangeParam({ least, most: Infinity });
          return (
            <ChangeButton key={least} change={change} aria-pressed={change === chosen}>
              {least}
            </ChangeButton>
          );
        })}
      </div>
    </div>
  );
}

export function LongStayCard({
  access,
  long: { list, range, search },
  children,
}: LongStayCardProps): ReactNode {
  const total = list.count;
  const shown = access.can.rows && total > 0;
  const count = total === 0 ? 'No animal' : countOf(total, 'animal');
  return (
    <Card
      id="long-stay"
      title="Who has been here longest?"
      description={`${count} had been in care for ${dayRangeWords(range)} on ${listScope(list)}.`}
      actions={shown && <ListDownloads slug={access.shelter.slug} search={search} total={total} />}
      className="print:border-0 print:p-0"
    >
      <div className="grid grid-cols-1 gap-4 print:block">
        <Thresholds chosen={dayRangeParam(range)} />
        {shown && children}
        <p className="max-w-3xl text-sm text-muted">
          {!access.can.rows &&
            'The animals themselves are listed only for people with an account at this shelter. '}
          “In care” includes foster homes. {UNRECORDED_EXITS}
        </p>
      </div>
    </Card>
  );
}
