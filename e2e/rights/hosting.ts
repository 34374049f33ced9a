import type { Expectations } from './support/expectations';

export default { pages: { '/unavailable': { right: 'anyone' } } } satisfies Expectations;
