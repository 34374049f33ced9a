import type { Expectations } from './support/expectations';

// None of these reaches for a portal: the test's shelters have no feeds, and its forms name no dataset.
export default {
  pages: { '/s/[slug]/sync': { right: 'admin' } },
  // No account opens it: sync.spec.ts tries its secret.
  routes: { 'GET /api/cron/sync': { right: 'anyone' } },
  actions: {
    'app/s/[slug]/sync/actions.ts#addDatasets': { right: 'admin' },
    'app/s/[slug]/sync/actions.ts#syncNow': { right: 'admin' },
    'app/s/[slug]/sync/actions.ts#stopSyncing': { right: 'admin' },
    'app/s/[slug]/sync/actions.ts#retire': { right: 'admin' },
    'app/shelters/actions.ts#loadAustin': { right: 'owner' },
  },
} satisfies Expectations;
