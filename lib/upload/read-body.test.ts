import { expect, it } from 'vitest';
import { readBody } from './read-body';

it('reads a body up to the limit, and no further', async () => {
  const request = (): Request => new Request('http://localhost/', { method: 'PUT', body: 'abcd' });
  expect(Buffer.from(await readBody(request(), 4)).toString()).toBe('abcd');
  await expect(readBody(request(), 3)).rejects.toMatchObject({ status: 413 });
});
