import type { ReactNode } from 'react';
import { Field, Select } from '@/components/ui/field';
import type { ShelterSettings } from '@/lib/domain/settings';
import { MONTH_NAMES } from '@/lib/format/dates';

export function DateFields({
  timeZone,
  dateOrder,
}: Pick<ShelterSettings, 'timeZone' | 'dateOrder'>): ReactNode {
  // The list has one name for each zone, and the command line may have stored another.
  const zones = [...new Set([...Intl.supportedValuesOf('timeZone'), 'UTC', timeZone])].sort();
  return (
    <>
      <Field label="Time zone" hint="Times that a file gives with an offset are converted to it.">
        <Select name="timeZone" defaultValue={timeZone}>
          {zones.map((zone) => (
            <option key={zone} value={zone}>
              {zone.replaceAll('_', ' ')}
            </option>
          ))}
        </Select>
      </Field>
      <Field label="Date order" hint="Used only where a file’s own dates leave it open.">
        <Select name="dateOrder" defaultValue={dateOrder}>
          <option value="month_first">Month first: 3/4 is March 4</option>
          <option value="day_first">Day first: 3/4 is 3 April</option>
        </Select>
      </Field>
    </>
  );
}

export function FiscalYearField({ fiscalYearStart }: Pick<ShelterSettings, 'fiscalYearStart'>): ReactNode {
  return (
    <Field label="Fiscal year starts in" hint="A fiscal year is named by the year in which it ends.">
      <Select name="fiscalYearStart" defaultValue={fiscalYearStart}>
        {MONTH_NAMES.map((month, index) => (
          <option key={month} value={index + 1}>
            {month}
          </option>
        ))}
      </Select>
    </Field>
  );
}
