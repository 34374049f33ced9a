import { expect, type Page, test } from '@playwright/test';
import { discoverPages, fillAddress, loadExpectations } from './rights/support/discover';
import { signInAsOwner } from './support/accounts';

/** Fills with the directives that the browser enforced against the page. */
async function watchViolations(page: Page): Promise<string[]> {
  const violations: string[] = [];
  await page.exposeFunction('noteViolation', (text: string) => violations.push(text));
  await page.addInitScript(`addEventListener('securitypolicyviolation', (event) =>
    noteViolation(event.effectiveDirective + ' ' + event.blockedURI + ' on ' + location.pathname))`);
  return violations;
}

test('no page needs anything that the content security policy forbids', async ({ page }) => {
  test.setTimeout(300_000);
  const violations = await watchViolations(page);
  const { pages } = await loadExpectations();
  await signInAsOwner(page);
  for (const address of [...discoverPages(), '/no-such-page']) {
    const { params, query = '' } = pages[address] ?? {};
    await page.goto(`${fillAddress(address, { ...params, slug: 'sample' })}?${query}`, {
      waitUntil: 'networkidle',
    });
  }
  expect(violations).toEqual([]);
});

test('a script that got into a page would not run', async ({ page }) => {
  const violations = await watchViolations(page);
  await page.goto('/sign-in');
  await page.evaluate(() => {
    const script = document.createElement('script');
    script.textContent = 'document.title = "ran"';
    document.body.append(script);
  });
  await expect.poll(() => violations).toEqual(['script-src-elem inline on /sign-in']);
  expect(await page.title()).not.toBe('ran');
});

test('each request has a nonce of its own', async ({ request }) => {
  const nonce = async (): Promise<string | undefined> =>
    /'nonce-(.+?)'/.exec((await request.get('/sign-in')).headers()['content-security-policy'])?.[1];
  expect(await nonce()).not.toBe(await nonce());
});
