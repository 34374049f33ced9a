import type { Expectation, Expectations } from './support/expectations';

// Which member may open or change which notebook is tested in lib/db/notebooks.
const member: Expectation = { right: 'member', params: { id: '00000000-0000-4000-8000-000000000000' } };
const withSlug: Expectation = { ...member, args: (slug) => [slug] };

const ACTIONS = 'app/s/[slug]/notebooks/actions.ts';
const EDIT_ACTIONS = 'app/s/[slug]/notebooks/edit-actions.ts';

export default {
  pages: {
    '/s/[slug]/notebooks': { right: 'figures' },
    '/s/[slug]/notebooks/[id]': member,
    '/s/[slug]/notebooks/[id]/edit': member,
  },
  routes: {
    'GET /s/[slug]/notebooks/tables': { right: 'rows' },
    'GET /s/[slug]/notebooks/[id]/export': member,
  },
  actions: {
    [`${ACTIONS}#create`]: member,
    [`${ACTIONS}#importFile`]: member,
    [`${ACTIONS}#copy`]: member,
    [`${ACTIONS}#share`]: member,
    [`${ACTIONS}#pin`]: member,
    [`${ACTIONS}#remove`]: member,
    [`${EDIT_ACTIONS}#save`]: withSlug,
    [`${EDIT_ACTIONS}#saveAsNew`]: withSlug,
    [`${EDIT_ACTIONS}#listDestinations`]: withSlug,
    [`${EDIT_ACTIONS}#saveFromExplorer`]: member,
  },
} satisfies Expectations;
