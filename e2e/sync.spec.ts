import { expect, test, type APIResponse, type Page } from '@playwright/test';
import { AUSTIN_DATASETS } from '@/lib/sync/austin';
import { startStandIn, type StandIn } from '@/lib/sync/testing/stand-in';
import { expectAccessible } from './support/accessibility';
import { addMember, createShelter, signInAsOwner } from './support/accounts';
import { homeward } from './support/cli';
import { SERVER_SETTINGS } from './support/server';

const COUNTY = 'cnty-0001';
const stays = (...ids: string[]): string =>
  [
    'animal_id,intake_date,intake_type,outcome_date,outcome_type,animal_type',
    ...ids.map((id) => `${id},2024-01-02T09:00:00.000,Stray,2024-01-12T15:00:00.000,Adoption,Dog`),
  ].join('\n');
let portal: StandIn;

async function intakes(page: Page, slug: string): Promise<number> {
  const answer = await page.request.get(`/api/v1/shelters/${slug}/query?measure=intakes`);
  return (await answer.json()).rows[0].intakes;
}

test.beforeAll(async () => {
  portal = await startStandIn(Number(new URL(SERVER_SETTINGS.HOMEWARD_AUSTIN_PORTAL).port));
});
test.afterAll(() => portal.close());
test.beforeEach(async ({ page }) => {
  portal.fault = undefined;
  page.on('dialog', (dialog) => dialog.accept());
  await signInAsOwner(page);
});

test('one button loads Austin, and the command keeps it fresh', async ({ page }) => {
  const current = 'id,source_date,animal_id,type,source_name\n1,2025-06-01T10:00:00.000,7,Cat,Stray\n';
  const datasets = {
    archiveIntakes: 'animal_id,datetime,intake_type,animal_type\nA1,2020-01-02T09:00:00.000,Stray,Dog',
    archiveOutcomes: 'animal_id,datetime,outcome_type,animal_type\nA1,2020-01-09T09:00:00.000,Adoption,Dog',
    intakes: current,
    outcomes: 'id,outcome_date,animal_id,type,outcome_status\n1,2025-06-03T10:00:00,7,Cat,Adopted',
  };
  for (const [name, id] of Object.entries(AUSTIN_DATASETS))
    portal.publish(id, datasets[name as keyof typeof datasets]);

  await page.goto('/shelters', { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: 'Load Austin’s data' }).click();
  await expect(page).toHaveURL('/s/austin');
  await expect(page.getByText(/^Refreshed /)).toBeVisible();
  expect(await intakes(page, 'austin')).toBe(2);

  portal.publish(AUSTIN_DATASETS.intakes, `${current}2,2025-06-02T10:00:00.000,8,Dog,Stray\n`);
  expect(await homeward('sync', 'austin')).toContain('Stored as import 2: 1 new record and 0 changed.');
  expect(await homeward('sync')).toContain('austin: Nothing has changed on the portal.');
  expect(await intakes(page, 'austin')).toBe(3);
});

test('an admin adds a dataset, sees it fail and recover, and retires what vanished', async ({
  page,
  request,
}) => {
  portal.publish(COUNTY, stays('C1', 'C2'));
  await createShelter(page, 'county');
  await page.getByRole('link', { name: 'sync from an open-data portal' }).click();
  await page.getByLabel('Address').fill(`${portal.origin}/Pets/Shelter-Stays/${COUNTY}/about_data`);
  await page.getByLabel('App token').fill('countyToken1');
  await page.getByRole('button', { name: 'Fetch and preview' }).click();
  await page.getByRole('button', { name: 'Continue to the preview' }).click();
  await page.getByRole('button', { name: 'Import and sync daily' }).click();
  await expect(page).toHaveURL('/s/county');
  expect(await intakes(page, 'county')).toBe(2);

  const daily = (secret: string): Promise<APIResponse> =>
    request.get('/api/cron/sync', { headers: { authorization: `Bearer ${secret}` } });
  portal.fault = ({ id }) => (id === COUNTY ? { status: 404 } : undefined);
  expect((await daily('wrong')).status()).toBe(401);
  expect((await (await daily(SERVER_SETTINGS.CRON_SECRET)).json()).shelters.county).toBe('failed');
  await page.reload();
  await expect(page.getByText('The portal has no such dataset')).toBeVisible();
  const viewer = await addMember(page, 'county', 'viewer');
  await viewer.goto('/s/county');
  await expect(viewer.getByText(/^Refreshed /)).toBeVisible();
  await expect(viewer.getByText('The last sync failed')).toHaveCount(0);

  portal.fault = undefined;
  portal.publish(COUNTY, stays('C1', 'C3'));
  await page.goto('/s/county/sync', { waitUntil: 'networkidle' });
  expect(await page.content()).not.toContain('countyToken1');
  await page.getByRole('button', { name: 'Sync now' }).click();
  await expect(page.getByRole('heading', { name: '2 records vanished from the portal' })).toBeVisible();
  await expect(page.getByText('The last sync failed')).toHaveCount(0);
  expect(portal.requests.at(-1)?.appToken).toBe('countyToken1');
  expect(await intakes(page, 'county')).toBe(3);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Retire 2 records' }).click();
  await expect.poll(() => intakes(page, 'county')).toBe(2);

  // Only the latest sync has the button.
  await page.goto('/s/county/history', { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => intakes(page, 'county')).toBe(3);
});
