import type { ReactNode } from 'react';
import { ActionForm } from '@/components/forms/action-form';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { Checkbox, Field, Input } from '@/components/ui/field';
import { Link } from '@/components/ui/link';
import { MEASURES } from '@/lib/analytics/measures';
import type { Access } from '@/lib/auth/rights';
import { HEADLINE_RATES } from '@/lib/domain/settings';
import type { FormAction } from '@/lib/forms/form-state';
import { DateFields, FiscalYearField } from './setting-fields';

interface SettingCardProps {
  shelter: Access['shelter'];
  action: FormAction<string>;
}

export function ReportingCard({ shelter, action }: SettingCardProps): ReactNode {
  return (
    <Card title="Name and reporting">
      <ActionForm action={action} fields={{ slug: shelter.slug }} submit="Save name and reporting">
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
          <Field label="Shelter name" hint={`Its address stays /s/${shelter.slug}.`}>
            <Input name="name" defaultValue={shelter.name} required maxLength={100} />
          </Field>
          <FiscalYearField fiscalYearStart={shelter.fiscalYearStart} />
        </div>
        <fieldset className="grid gap-2.5">
          <legend className="mb-2 text-sm font-semibold">Headline rate, for dogs and cats</legend>
          {HEADLINE_RATES.map((rate) => (
            <Checkbox
              key={rate}
              type="radio"
              name="headlineRate"
              value={rate}
              defaultChecked={rate === shelter.headlineRate}
              label={MEASURES[rate].label}
              hint={MEASURES[rate].formula}
            />
          ))}
        </fieldset>
      </ActionForm>
    </Card>
  );
}

export function DatesCard({ shelter, action }: SettingCardProps): ReactNode {
  const description = (
    <>
      An import that depended on one of these must be <Link href={`/s/${shelter.slug}/history`}>undone</Link>{' '}
      before it changes, or the same rows could count twice.
    </>
  );
  return (
    <Card title="Dates in your files" description={description}>
      <ActionForm action={action} fields={{ slug: shelter.slug }} submit="Save date settings">
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
          <DateFields timeZone={shelter.timeZone} dateOrder={shelter.dateOrder} />
        </div>
      </ActionForm>
    </Card>
  );
}

export function PublishingCard({ shelter, action }: SettingCardProps): ReactNode {
  return (
    <Card
      title="Publishing"
      description="File names, the import history and members are never published."
      actions={
        <Badge tone={shelter.published ? 'good' : 'neutral'}>
          {shelter.published ? 'Published' : 'Private'}
        </Badge>
      }
    >
      <ActionForm action={action} fields={{ slug: shelter.slug }} submit="Save publishing">
        <Checkbox
          name="published"
          defaultChecked={shelter.published}
          label="Publish the figures"
          hint="Anyone can read the charts and totals, with no account, and filter them as finely as you can. That can show when one animal came and left, its breed, color and outcome, but not its name or ID."
        />
        <Checkbox
          key={String(shelter.rowsPublished)}
          name="rowsPublished"
          defaultChecked={shelter.rowsPublished}
          label="Also publish single animals’ rows"
          hint="Anyone can read and download each animal’s name, ID and stays. Only while the figures are published."
        />
      </ActionForm>
    </Card>
  );
}

export function DeleteCard({ shelter, action }: SettingCardProps): ReactNode {
  return (
    <Card
      title="Delete this shelter"
      description="This deletes its records and history, and the accounts of members who belong to no other shelter. It cannot be undone."
    >
      <ActionForm
        action={action}
        fields={{ slug: shelter.slug }}
        submit="Delete shelter"
        look={{ variant: 'danger' }}
      >
        <Field label={`Type “${shelter.name}” to confirm`} className="max-w-sm wrap-break-word">
          <Input name="name" autoComplete="off" required />
        </Field>
      </ActionForm>
    </Card>
  );
}
