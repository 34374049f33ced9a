import type { Expectations } from './support/expectations';

export default {
  pages: { '/s/[slug]': { right: 'figures' } },
  routes: { 'GET /api/v1/shelters/[slug]/query': { right: 'figures', query: 'measure=intakes' } },
} satisfies Expectations;
