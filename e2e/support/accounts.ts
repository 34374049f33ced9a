import { randomBytes } from 'node:crypto';
import { expect, type Browser, type Page } from '@playwright/test';
import type { Role } from '@/lib/auth/rights';
import { BASE_URL, SETUP_TOKEN } from './server';

export interface Person {
  name: string;
  email: string;
  password: string;
}

export const OWNER: Person = {
  name: 'Test Owner',
  email: 'owner@example.org',
  password: 'the owner’s test password',
};

export function newPerson(part: string): Person {
  return {
    name: `Test ${part}`,
    email: `${part}-${randomBytes(4).toString('hex')}@example.org`,
    password: `a password for the ${part}`,
  };
}

/** A page in a browser of its own, with no cookies. */
export async function strangerPage(browser: Browser): Promise<Page> {
  return (await browser.newContext({ baseURL: BASE_URL })).newPage();
}

/** Fills in the sign-in page that is open. */
export async function submitSignIn(page: Page, { email, password }: Person): Promise<void> {
  await page.getByLabel('E-mail').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();
}

export async function signIn(page: Page, person: Person): Promise<void> {
  await page.goto('/sign-in?next=/shelters');
  await submitSignIn(page, person);
  await expect(page).toHaveURL('/shelters');
}

/** Makes the owner if no journey has yet. Ends on the list of shelters. */
export async function signInAsOwner(page: Page): Promise<void> {
  await page.goto('/setup');
  if (await page.getByRole('heading', { name: 'Homeward is set up' }).isVisible()) return signIn(page, OWNER);
  await page.getByLabel('Setup token').fill(SETUP_TOKEN);
  await page.getByLabel('Your name').fill(OWNER.name);
  await page.getByLabel('E-mail').fill(OWNER.email);
  await page.getByLabel('Password').fill(OWNER.password);
  await page.getByRole('button', { name: 'Create account' }).click();
  await expect(page).toHaveURL('/shelters');
}

/** As the owner. Ends on the new shelter's upload page. */
export async function createShelter(page: Page, slug: string, name: string = slug): Promise<void> {
  await page.goto('/shelters');
  await page.getByLabel('Shelter name').fill(name);
  await page.getByLabel('Short name').fill(slug);
  await page.getByRole('button', { name: 'Create shelter' }).click();
  await expect(page).toHaveURL(`/s/${slug}/upload`);
}

/** As an admin. Returns the link. */
export async function invite(page: Page, slug: string, email: string, role: Role): Promise<string> {
  await page.goto(`/s/${slug}/settings`);
  await page.getByLabel('E-mail').fill(email);
  await page.getByLabel('Role').selectOption(role);
  await page.getByRole('button', { name: 'Create invitation' }).click();
  return page.getByLabel('Link to share').inputValue();
}

/** Invites a new person from an admin's page, and returns their own page, signed in and on the overview. */
export async function addMember(
  admin: Page,
  slug: string,
  role: Role,
  person: Person = newPerson(role),
): Promise<Page> {
  const link = await invite(admin, slug, person.email, role);
  const page = await strangerPage(admin.context().browser()!);
  await page.goto(link);
  await page.getByLabel('Your name').fill(person.name);
  await page.getByLabel('Password').fill(person.password);
  await page.getByRole('button', { name: 'Join' }).click();
  await expect(page).toHaveURL(`/s/${slug}`);
  return page;
}

/** As an admin. */
export async function publish(page: Page, slug: string, what: 'nothing' | 'figures' | 'rows'): Promise<void> {
  await page.goto(`/s/${slug}/settings`);
  await page.getByLabel('Publish the figures').setChecked(what !== 'nothing');
  await page.getByLabel('Also publish').setChecked(what === 'rows');
  await page.getByRole('button', { name: 'Save publishing' }).click();
  await expect(page.getByText('Saved.')).toBeVisible();
}
