import type { Expectations } from './support/expectations';

export default {
  pages: {
    '/s/[slug]/quality': { right: 'figures' },
    '/s/[slug]/quality/[finding]': { right: 'rows', params: { finding: 'repeats' } },
    '/s/[slug]/lineage': { right: 'figures', query: 'step=source-main' },
    '/s/[slug]/log': { right: 'admin' },
  },
  routes: { 'GET /s/[slug]/quality/[finding]/download': { right: 'admin', params: { finding: 'rejected' } } },
} satisfies Expectations;
