import { expect, test, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import {
  addMember,
  createShelter,
  invite,
  newPerson,
  publish,
  signIn,
  signInAsOwner,
  strangerPage,
  submitSignIn,
} from './support/accounts';
import { homeward } from './support/cli';

function rowOf(page: Page, email: string): Locator {
  return page.getByRole('listitem').filter({ hasText: email });
}

test.beforeEach(async ({ page }) => {
  page.on('dialog', (dialog) => dialog.accept());
  await signInAsOwner(page);
});

test.afterEach(async ({ browser, context }) => {
  for (const other of browser.contexts()) if (other !== context) await other.close();
});

test('signing in leads back to the page that was asked for, and signing out ends the session', async ({
  page,
  browser,
}) => {
  await expectAccessible(page);
  await createShelter(page, 'come-back');
  const person = newPerson('admin');
  await addMember(page, 'come-back', 'admin', person);

  const admin = await strangerPage(browser);
  await admin.goto('/s/come-back/settings');
  await submitSignIn(admin, { ...person, password: 'not the password' });
  await expect(admin.getByText('do not match')).toBeVisible();
  await expect(admin.getByLabel('E-mail')).toHaveValue(person.email);
  await expectAccessible(admin);
  await submitSignIn(admin, person);
  await expect(admin).toHaveURL('/s/come-back/settings');
  await expectAccessible(admin);
  await admin.goto('/');
  await expect(admin).toHaveURL('/s/come-back');

  const cookies = await admin.context().cookies();
  expect(cookies.find(({ name }) => name.endsWith('homeward.session_token'))).toMatchObject({
    httpOnly: true,
    sameSite: 'Lax',
  });
  await admin.goto('/shelters');
  await admin.getByRole('button', { name: 'Sign out' }).click();
  await expect(admin).toHaveURL('/sign-in');
  await admin.context().addCookies(cookies);
  await admin.goto('/s/come-back');
  await expect(admin).toHaveURL(/\/sign-in\?/);
});

test('unpublishing, demoting and removing hold from the next request', async ({ page, request }) => {
  await createShelter(page, 'next-request');
  const query = '/api/v1/shelters/next-request/query?measure=intakes';
  await publish(page, 'next-request', 'figures');
  expect((await request.get(query)).status()).toBe(200);
  await publish(page, 'next-request', 'nothing');
  expect((await request.get(query)).status()).toBe(404);

  const person = newPerson('admin');
  const member = await addMember(page, 'next-request', 'admin', person);
  await member.goto('/s/next-request/settings');
  await page.reload();
  await rowOf(page, person.email).getByRole('button', { name: 'Make viewer' }).click();
  await expect(rowOf(page, person.email).getByRole('button', { name: 'Make admin' })).toBeVisible();
  await member.getByRole('button', { name: 'Save publishing' }).click();
  await expect(member.getByText('Only this shelter’s admins can do this.')).toBeVisible();

  expect((await member.request.get(query)).status()).toBe(200);
  await rowOf(page, person.email).getByRole('button', { name: 'Remove' }).click();
  await expect(rowOf(page, person.email)).toHaveCount(0);
  expect((await member.request.get(query)).status()).toBe(404);
});

test('a password is reset by a link that works once, then changed by its user', async ({ page, browser }) => {
  await createShelter(page, 'forgetful');
  const person = newPerson('viewer');
  const oldSession = await addMember(page, 'forgetful', 'viewer', person);
  await page.reload();
  await rowOf(page, person.email).getByRole('button', { name: 'Reset password' }).click();
  const link = await page.getByLabel('Link to share').inputValue();

  const viewer = await strangerPage(browser);
  await viewer.goto(link);
  await viewer.getByLabel('New password').fill('the second password');
  await viewer.getByRole('button', { name: 'Set password' }).click();
  await expect(viewer).toHaveURL('/s/forgetful');
  await oldSession.reload();
  await expect(oldSession).toHaveURL(/\/sign-in\?/);
  await viewer.goto(link);
  await expect(viewer.getByRole('heading', { name: 'This link no longer works' })).toBeVisible();

  await viewer.goto('/account');
  await viewer.getByLabel('Current password').fill('the second password');
  await viewer.getByLabel('New password').fill('the third password');
  await viewer.getByRole('button', { name: 'Change password' }).click();
  await expect(viewer.getByText('Your password is changed')).toBeVisible();
  await signIn(oldSession, { ...person, password: 'the third password' });
});

test('a shelter is renamed, and deleted only by typing its name', async ({ page }) => {
  const name = '<b>Paws</b> & "Claws"';
  await createShelter(page, 'short-lived');
  const link = await invite(page, 'short-lived', 'late@example.org', 'viewer');
  await page.getByLabel('Shelter name').fill(name);
  await page.getByLabel('Fiscal year starts in').selectOption('July');
  await page.getByRole('button', { name: 'Save name and reporting' }).click();
  await expect(page.getByLabel(`Type “${name}” to confirm`)).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Fiscal year starts in')).toHaveValue('7');

  await page.getByLabel('to confirm').fill('Paws');
  await page.getByRole('button', { name: 'Delete shelter' }).click();
  await expect(page.getByText('Nothing was deleted')).toBeVisible();
  await page.getByLabel('to confirm').fill(name);
  await page.getByRole('button', { name: 'Delete shelter' }).click();
  await expect(page).toHaveURL('/shelters');
  await expect(page.getByRole('link', { name })).toHaveCount(0);
  await page.goto(link);
  await expect(page.getByRole('heading', { name: 'This link no longer works' })).toBeVisible();
});

test('the command line adds, lists and removes an account while the server runs', async ({
  page,
  browser,
}) => {
  await createShelter(page, 'by-command');
  const printed = await homeward(
    'user',
    'add',
    'Clerk@Example.org',
    '--shelter',
    'by-command',
    '--role',
    'admin',
  );
  const clerk = await strangerPage(browser);
  await clerk.goto(/http\S+/.exec(printed)![0]);
  await clerk.getByLabel('New password').fill('a clerk’s password');
  await clerk.getByRole('button', { name: 'Set password' }).click();
  await expect(clerk).toHaveURL('/s/by-command');
  expect(await homeward('user', 'list')).toMatch(/clerk@example\.org +clerk: admin of by-command/);

  await expect(homeward('user', 'remove', 'clerk@example.org')).rejects.toThrow('only admin');
  await homeward('user', 'remove', 'clerk@example.org', '--force');
  await clerk.reload();
  await expect(clerk).toHaveURL(/\/sign-in\?/);
});
