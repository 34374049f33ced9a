import type { ReactNode } from 'react';
import { ActionForm } from '@/components/forms/action-form';
import { Field, Input } from '@/components/ui/field';
import { DEFAULT_SETTINGS } from '@/lib/domain/settings';
import type { FormAction } from '@/lib/forms/form-state';
import { DateFields, FiscalYearField } from './setting-fields';

export function NewShelterForm({ action }: { action: FormAction<string> }): ReactNode {
  return (
    <section>
      <h2 className="text-xl">Add a shelter</h2>
      <p className="mt-1 mb-4 text-[0.9375rem] text-muted">
        It stays private until you publish it. Next, you upload its files.
      </p>
      <ActionForm action={action} submit="Create shelter">
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
          <Field label="Shelter name">
            <Input name="name" required maxLength={100} />
          </Field>
          <Field label="Short name (optional)" hint="For its address, as in /s/happy-tails.">
            <Input name="slug" maxLength={63} autoCapitalize="none" autoComplete="off" />
          </Field>
          <DateFields {...DEFAULT_SETTINGS} />
          <FiscalYearField {...DEFAULT_SETTINGS} />
        </div>
      </ActionForm>
    </section>
  );
}
