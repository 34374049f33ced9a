import { expect, test, type Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { createShelter, signInAsOwner } from './support/accounts';

const API = '/api/v1/shelters/connected';
const EXPORT = `Animal ID,Type,Intake Date,Intake Type,Outcome Date,Outcome Type
A1,Dog,2024-01-15,Stray,2024-01-25,Adoption
A2,Cat,2024-01-20,Stray,,
`;

async function makeToken(page: Page, name: string, kind: string): Promise<Record<string, string>> {
  await page.getByLabel('What will use it').fill(name);
  await page.getByLabel('Kind').selectOption(kind);
  await page.getByRole('button', { name: 'Create token' }).click();
  await expect(page.getByRole('list', { name: 'Tokens' })).toContainText(name);
  return { authorization: `Bearer ${await page.getByRole('textbox', { name: 'Token' }).inputValue()}` };
}

test('a nightly job posts an export and another tool reads it, until its token is revoked', async ({
  page,
  request,
}) => {
  await signInAsOwner(page);
  await createShelter(page, 'connected');
  await page.goto('/s/connected/connect');
  const posts = await makeToken(page, 'Nightly <b>job</b>', 'Import');
  const reads = await makeToken(page, 'Reports', 'Read');
  await expectAccessible(page);

  const file = { name: 'export.csv', mimeType: 'text/csv', buffer: Buffer.from(EXPORT) };
  expect((await request.post(`${API}/imports`, { headers: posts, multipart: { file } })).status()).toBe(201);
  const figures = `${API}/query?measure=intakes,adoptions&by=animal_type&format=csv`;
  expect(await (await request.get(figures, { headers: reads })).text()).toBe(
    'animal_type,intakes,adoptions\r\nDog,1,1\r\nCat,1,0\r\n',
  );
  expect((await request.get('/s/connected/animals/download', { headers: reads })).status()).toBe(404);

  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Token' })).toHaveCount(0);
  const row = page.getByRole('listitem').filter({ hasText: 'Reports' }).filter({ hasText: 'Last used' });
  page.once('dialog', (dialog) => dialog.accept());
  await row.getByRole('button', { name: 'Revoke' }).click();
  await expect(row).toHaveCount(0);
  expect((await request.get(figures, { headers: reads })).status()).toBe(401);

  await page.goto('/s/connected/history');
  await expect(page.getByText('API token “Nightly <b>job</b>”')).toBeVisible();
});
