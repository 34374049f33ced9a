import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { Notice } from '@/components/ui/notice';
import { Step } from '@/components/upload/step';
import { countOf } from '@/lib/format/numbers';
import type { FormState } from '@/lib/forms/form-state';
import type { Reading, SeriesChoice } from '@/lib/series/choices';
import type { SeriesPlan } from '@/lib/series/plan';
import { dateOrderWarning, leftOutWords } from '@/lib/series/warnings';
import { ReadingSwitch, SeriesPicker } from './preview-controls';
import { SeriesCard } from './series-card';

interface SeriesPreviewProps {
  plan: SeriesPlan;
  decimal: Reading['decimal'];
  choose: (choice: SeriesChoice) => Promise<FormState>;
  setReading: (reading: Reading) => Promise<FormState>;
  /** The buttons. */
  children: ReactNode;
}

const UNREAD_SHOWN = 20;

export function SeriesPreview({
  plan,
  decimal,
  choose,
  setReading,
  children,
}: SeriesPreviewProps): ReactNode {
  const { findings, taken, passedOver, faults } = plan;
  const { unread, ambiguous } = findings;
  const leftOut = leftOutWords(findings);
  return (
    <Step
      title="Preview"
      description={`${countOf(taken.length, 'series', 'series')} to import. Nothing is imported yet, and the import can be undone afterwards.`}
      buttons={children}
    >
      {faults.map((fault) => (
        <Notice key={fault} tone="warn">
          {fault}
        </Notice>
      ))}
      {ambiguous.number && (
        <ReadingSwitch
          legend={`How is “${ambiguous.number.text}” written?`}
          options={[
            {
              label: 'Decimal point, as in 1,234.5',
              reading: { decimal: 'point' },
              chosen: decimal === 'point',
            },
            {
              label: 'Decimal comma, as in 1.234,5',
              reading: { decimal: 'comma' },
              chosen: decimal === 'comma',
            },
          ]}
          save={setReading}
        />
      )}
      {ambiguous.date && (
        <ReadingSwitch
          legend={dateOrderWarning(findings)}
          options={[
            {
              label: 'Month first: 06/30/2024',
              reading: { dateOrder: 'month_first' },
              chosen: ambiguous.date.order === 'month_first',
            },
            {
              label: 'Day first: 30/06/2024',
              reading: { dateOrder: 'day_first' },
              chosen: ambiguous.date.order === 'day_first',
            },
          ]}
          save={setReading}
        />
      )}
      {unread.length > 0 && (
        <Card
          title={`${countOf(unread.length, 'row or cell', 'rows or cells')} could not be read`}
          description={`Each leaves a gap.${unread.length > UNREAD_SHOWN ? ` These are the first ${UNREAD_SHOWN}.` : ''}`}
        >
          <ul className="grid gap-1 text-sm wrap-anywhere">
            {unread.slice(0, UNREAD_SHOWN).map(({ file, line, reason }, at) => (
              <li key={at}>
                <span className="text-muted">
                  {file}, line {line}:
                </span>{' '}
                {reason}
              </li>
            ))}
          </ul>
        </Card>
      )}
      {taken.map((planned) => (
        <SeriesCard key={planned.draft.id} planned={planned} choose={choose} />
      ))}
      {passedOver.length + leftOut.length > 0 && (
        <Card title="Left out">
          <div className="grid gap-3">
            {passedOver.length > 0 && <SeriesPicker ids={passedOver} choose={choose} />}
            {leftOut.map((words, at) => (
              <p key={at} className="text-sm wrap-anywhere text-muted">
                {words}
              </p>
            ))}
          </div>
        </Card>
      )}
    </Step>
  );
}
