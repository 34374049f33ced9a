import type { Expectation, Expectations } from './support/expectations';

const id = '00000000-0000-4000-8000-000000000000';
const onUpload: Expectation = { right: 'admin', params: { id }, args: (slug) => [slug, id] };

export default {
  pages: {
    '/s/[slug]/series': { right: 'figures' },
    '/s/[slug]/series/[id]': onUpload,
    '/s/[slug]/analysis': { right: 'figures', query: 'per=stay' },
  },
  routes: { 'GET /s/[slug]/analysis/download': { right: 'rows', query: 'per=stay' } },
  actions: {
    'app/s/[slug]/series/actions.ts#beginSeries': { right: 'admin', args: (slug) => [slug] },
    'app/s/[slug]/series/actions.ts#chooseSeries': onUpload,
    'app/s/[slug]/series/actions.ts#setReading': onUpload,
    'app/s/[slug]/series/actions.ts#discardSeries': onUpload,
    'app/s/[slug]/series/actions.ts#importSeries': onUpload,
  },
} satisfies Expectations;
