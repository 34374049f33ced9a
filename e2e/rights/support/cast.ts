// The shelters and people that every route is tried with, and who may do what, written out by hand.
import { writeFile } from 'node:fs/promises';
import { expect, test, type Browser, type Page } from '@playwright/test';
import {
  addMember,
  createShelter,
  invite,
  newPerson,
  publish,
  signInAsOwner,
  strangerPage,
} from '../../support/accounts';
import { homeward } from '../../support/cli';
import type { Needed } from './expectations';

export const SHELTERS = {
  nothing: 'rights-private',
  figures: 'rights-published',
  rows: 'rights-open',
} as const;
export type Published = keyof typeof SHELTERS;

/** The outsider is another shelter's admin. */
export const READERS = ['stranger', 'outsider', 'viewer', 'admin', 'owner'] as const;
export type Reader = (typeof READERS)[number];

const MEMBERS: Reader[] = ['viewer', 'admin', 'owner'];

export function allowed(reader: Reader, right: Needed, published: Published): boolean {
  const readers: Record<Needed, readonly Reader[]> = {
    anyone: READERS,
    account: ['outsider', ...MEMBERS],
    figures: published === 'nothing' ? MEMBERS : READERS,
    rows: published === 'rows' ? READERS : MEMBERS,
    member: MEMBERS,
    import: ['admin', 'owner'],
    admin: ['admin', 'owner'],
    owner: ['owner'],
  };
  return readers[right].includes(reader);
}

/** Words in the test shelters that no answer may hold without the right. */
export const SECRETS = { figures: 'Quietfield', rows: 'Biscuit', member: 'stays-export' } as const;

const STAYS = `Animal ID,Name,Type,Intake Date,Intake Type,Outcome Date,Outcome Type
A1,${SECRETS.rows},Dog,2024-01-15,Stray,2024-02-20,Adoption
A2,${SECRETS.rows},Cat,2024-01-20,Stray,,
A3,Pepper,Dog,2024-02-14,Owner Surrender,2024-03-25,Transfer
`;

async function cookieOf(page: Page): Promise<string> {
  return (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join('; ');
}

/** Returns each reader's `Cookie` header. */
export async function assembleCast(browser: Browser): Promise<Record<Reader, string>> {
  const file = test.info().outputPath(`${SECRETS.member}.csv`);
  await writeFile(file, STAYS);
  const owner = await strangerPage(browser);
  await signInAsOwner(owner);
  await createShelter(owner, 'rights-other');
  const outsider = await addMember(owner, 'rights-other', 'admin');

  for (const [published, slug] of Object.entries(SHELTERS) as [Published, string][]) {
    await createShelter(owner, slug, published === 'nothing' ? SECRETS.figures : slug);
    await homeward('import', file, '--shelter', slug);
    await publish(owner, slug, published);
  }

  const cookies = {
    stranger: '',
    outsider: await cookieOf(outsider),
    viewer: '',
    admin: '',
    owner: await cookieOf(owner),
  };
  for (const role of ['viewer', 'admin'] as const) {
    const person = newPerson(role);
    const page = await addMember(owner, SHELTERS.nothing, role, person);
    for (const slug of [SHELTERS.figures, SHELTERS.rows]) {
      await page.goto(await invite(owner, slug, person.email, role));
      await page.getByRole('button', { name: 'Join' }).click();
      await expect(page).toHaveURL(`/s/${slug}`);
    }
    cookies[role] = await cookieOf(page);
    await page.context().close();
  }
  await Promise.all([owner, outsider].map((page) => page.context().close()));
  return cookies;
}
