import type { Expectations } from './support/expectations';

export default {
  pages: {
    '/s/[slug]/reports': { right: 'figures' },
    '/s/[slug]/reports/matrix': { right: 'figures' },
    '/s/[slug]/reports/matrix/animals': { right: 'rows', query: 'line=intakes&column=6' },
  },
  routes: { 'GET /s/[slug]/reports/matrix/download': { right: 'figures' } },
  actions: {
    'app/s/[slug]/reports/actions.ts#markIssued': { right: 'admin' },
    'app/s/[slug]/reports/actions.ts#withdrawMark': { right: 'admin' },
  },
} satisfies Expectations;
