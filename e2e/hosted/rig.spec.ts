import { expect, test } from '@playwright/test';
import { signInAsOwner } from '../support/accounts';

test('requests alternate between two instances, and a body past the cap is refused', async ({ request }) => {
  const instance = async (): Promise<string> => (await request.get('/api/health')).headers()['x-instance'];
  const [first, second, third] = [await instance(), await instance(), await instance()];
  expect(second).not.toBe(first);
  expect(third).toBe(first);
  expect((await request.post('/api/health', { data: Buffer.alloc(4_500_001) })).status()).toBe(413);
});

test('over HTTPS, cookies are secure and browsers are told to stay on it', async ({ page, context }) => {
  await signInAsOwner(page);
  const cookies = await context.cookies();
  expect(cookies.map(({ name }) => name)).toContain('__Secure-homeward.session_token');
  expect(
    cookies.filter(({ secure, httpOnly, sameSite }) => !secure || !httpOnly || sameSite === 'None'),
  ).toEqual([]);
  expect((await page.reload())?.headers()['strict-transport-security']).toBe('max-age=31536000');
});
