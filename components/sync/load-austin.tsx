import type { ReactNode } from 'react';
import { ActionForm } from '@/components/forms/action-form';
import type { FormAction } from '@/lib/forms/form-state';
import { AUSTIN } from '@/lib/sync/austin';

export function LoadAustin({ action }: { action: FormAction<string> }): ReactNode {
  return (
    <section>
      <h2 className="text-xl">Or start with real data</h2>
      <p className="mt-1 mb-4 text-[0.9375rem] text-muted">
        The City of Austin publishes its shelter’s intakes and outcomes since October 2013. This makes a
        private shelter of them, and keeps it up to date each day. It can take a few minutes.
      </p>
      <ActionForm
        action={action}
        fields={{ portal: AUSTIN.slug }}
        submit="Load Austin’s data"
        busy="Loading Austin’s data…"
        look={{ variant: 'secondary' }}
      />
    </section>
  );
}
