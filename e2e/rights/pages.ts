import type { Expectations } from './support/expectations';

export default {
  pages: {
    '/s/[slug]/outcomes': { right: 'figures' },
    '/s/[slug]/intakes': { right: 'figures' },
    '/s/[slug]/length-of-stay': { right: 'figures' },
    '/s/[slug]/glossary': { right: 'figures' },
  },
} satisfies Expectations;
