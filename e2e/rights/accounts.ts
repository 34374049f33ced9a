import type { Expectations } from './support/expectations';

export default {
  pages: {
    '/': { right: 'anyone' },
    '/sign-in': { right: 'anyone' },
    '/setup': { right: 'anyone' },
    '/invite': { right: 'anyone' },
    '/reset': { right: 'anyone' },
    '/account': { right: 'account' },
    '/shelters': { right: 'anyone' },
  },
  routes: { 'GET /api/health': { right: 'anyone' } },
  actions: {
    'app/sign-in/actions.ts#signIn': { right: 'anyone' },
    'app/sign-in/actions.ts#signOut': { right: 'anyone', endsSession: true },
    'app/setup/actions.ts#makeOwner': { right: 'anyone' },
    'app/invite/actions.ts#joinWithNewAccount': { right: 'anyone' },
    'app/invite/actions.ts#joinWithOwnAccount': { right: 'account' },
    'app/reset/actions.ts#setPassword': { right: 'anyone' },
    'app/account/actions.ts#changeOwnPassword': { right: 'account' },
    'app/shelters/actions.ts#addShelter': { right: 'owner' },
  },
} satisfies Expectations;
