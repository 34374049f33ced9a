import type { ReactNode } from 'react';
import { ActionForm } from '@/components/forms/action-form';
import { Card } from '@/components/ui/card';
import { Field, Input } from '@/components/ui/field';
import type { FormAction } from '@/lib/forms/form-state';

export function AddDatasets({ slug, add }: { slug: string; add: FormAction<string> }): ReactNode {
  return (
    <Card
      title="Add a dataset"
      description="You check its columns and see a preview first, as with an upload."
    >
      <ActionForm
        action={add}
        fields={{ slug }}
        submit="Fetch and preview"
        busy="Fetching…"
        className="max-w-xl"
      >
        <Field
          label="Address"
          hint="Of its page on the portal. If intakes and outcomes are apart, give each a line."
        >
          <textarea
            name="addresses"
            required
            rows={2}
            className="control"
            placeholder="https://data.example.gov/d/abcd-1234"
            autoCapitalize="none"
            spellCheck={false}
          />
        </Field>
        <Field
          label="App token (optional)"
          hint="Free from the portal’s developer settings. Without one, the portal may slow the sync down. It is not shown again."
        >
          <Input
            name="appToken"
            maxLength={100}
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
          />
        </Field>
      </ActionForm>
    </Card>
  );
}
