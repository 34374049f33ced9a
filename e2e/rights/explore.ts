import type { Expectations } from './support/expectations';

export default { pages: { '/s/[slug]/explore': { right: 'figures' } } } satisfies Expectations;
