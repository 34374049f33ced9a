import type { Expectations } from './support/expectations';

export default {
  pages: { '/s/[slug]/connect': { right: 'admin' } },
  routes: {
    'GET /api/v1/openapi.json': { right: 'anyone' },
    'GET /api/v1/shelters/[slug]/stays': { right: 'rows' },
    'POST /api/v1/shelters/[slug]/imports': { right: 'import' },
  },
  actions: {
    'app/s/[slug]/connect/actions.ts#addToken': { right: 'admin' },
    'app/s/[slug]/connect/actions.ts#removeToken': { right: 'admin' },
    'app/s/[slug]/connect/actions.ts#makeReader': { right: 'owner', ofShelter: true },
    'app/s/[slug]/connect/actions.ts#removeReader': { right: 'admin' },
  },
} satisfies Expectations;
