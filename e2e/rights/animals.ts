import type { Expectations } from './support/expectations';

export default {
  pages: {
    '/s/[slug]/animals': { right: 'rows' },
    '/s/[slug]/animals/timeline': { right: 'rows', query: 'id=A1' },
    '/s/[slug]/population': { right: 'figures', query: 'days=0-' },
    '/s/[slug]/population/long-stay': { right: 'rows', query: 'days=0-' },
  },
  routes: { 'GET /s/[slug]/animals/download': { right: 'rows' } },
} satisfies Expectations;
