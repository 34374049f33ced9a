import { readFile } from 'node:fs/promises';
import { expect, test, type Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { parquetReadObjects } from 'hyparquet';
import Papa from 'papaparse';
import { startStandIn } from '@/lib/sync/testing/stand-in';
import { discoverPages, fillAddress, loadExpectations } from './rights/support/discover';
import { addMember, createShelter, newPerson, signInAsOwner } from './support/accounts';
import { homeward } from './support/cli';
import { addSqlCell, createNotebook, rowsOf, run } from './support/notebooks';
import { SERVER_SETTINGS } from './support/server';

const SLUG = 'text';
const API = `/api/v1/shelters/${SLUG}`;
const LINE = `=1+1 <i data-marker>"x"</i>'); SELECT 1; --`;
const TEXT = `${LINE}\u001b[31m\u202e\r\nnext`;
const STORED = `${LINE} [31m next`;

const STAYS = Papa.unparse([
  [
    'Animal ID',
    'Name',
    'Animal Type',
    'Breed',
    'Color',
    'Intake Date',
    'Intake Type',
    'Outcome Date',
    'Outcome Type',
    TEXT,
  ],
  ...[TEXT, '__proto__', 'constructor', 'A1', 'A2', 'A3'].map((text) => [
    text,
    text,
    'Dog',
    text,
    text,
    '2024-01-15',
    text,
    '2024-02-01',
    text,
    text,
  ]),
  ['rejected', '', 'Dog', '', '', TEXT, 'Stray', '', '', ''],
]);

async function expectText(page: Page, quotesIt = true): Promise<void> {
  const address = page.url();
  if (quotesIt) await expect.soft(page.getByRole('main'), address).toContainText(LINE);
  expect.soft(await page.locator('[data-marker]').count(), address).toBe(0);
  expect.soft(await page.locator('body').innerText(), address).not.toMatch(/\u202e|\[object |native code/);
}

async function choose(page: Page, path: string, text: string): Promise<void> {
  await page.goto(`/s/${SLUG}/${path}`, { waitUntil: 'networkidle' });
  await page
    .getByLabel('Choose files')
    .setInputFiles({ name: `${LINE}\u202e.csv`, mimeType: 'text/csv', buffer: Buffer.from(text) });
  await page.waitForURL(`/s/${SLUG}/${path}/*`);
}

test('markup, SQL, formulas and line breaks come out as text', async ({ page }) => {
  test.setTimeout(400_000);
  const errors: string[] = [];
  page.on('pageerror', ({ message }) => errors.push(`${page.url()}: ${message}`));
  await signInAsOwner(page);
  await createShelter(page, SLUG, `${LINE}\u202e`);
  await addMember(page, SLUG, 'viewer', { ...newPerson('viewer'), name: `${LINE}\u202e` });
  const token = (await homeward('token', 'add', LINE, '--kind', 'import', '--shelter', SLUG)).trim();
  const posted = await page.request.post(`${API}/imports`, {
    headers: { authorization: `Bearer ${token}` },
    params: { name: `${LINE}.csv` },
    data: Buffer.from(STAYS),
  });
  expect(posted.status(), await posted.text()).toBe(201);
  const notebook = await createNotebook(page, SLUG, LINE);
  const result = await run(await addSqlCell(page, 'SELECT breed FROM analytics.stays'));
  expect((await rowsOf(result)).flat()).toEqual(expect.arrayContaining([STORED, '__proto__']));
  page.on('dialog', (dialog) => dialog.accept());

  await test.step('previews', async () => {
    await choose(page, 'upload', STAYS);
    await expectText(page);
    await choose(
      page,
      'series',
      Papa.unparse([
        ['Date', TEXT],
        ['2024-01-14', '1'],
        ['2024-01-15', '2'],
      ]),
    );
    await expectText(page);
    await page.getByRole('button', { name: 'Import', exact: true }).click();
    await expect(page.getByRole('heading', { name: 'On file' })).toBeVisible();
  });

  await test.step('pages', async () => {
    const { pages } = await loadExpectations();
    const addresses = discoverPages().map((address) => {
      const { params, query = '' } = pages[address] ?? {};
      return `${fillAddress(address, { ...params, slug: SLUG })}?${query}`;
    });
    const quoting = [
      notebook,
      ...[
        'explore?measure=intakes&by=breed',
        'quality/rejected',
        'history',
        'log',
        'animals',
        'series',
        'connect',
        'settings',
      ].map((path) => `/s/${SLUG}/${path}`),
    ];
    for (const address of [...addresses, ...quoting]) {
      const answer = await page.goto(address, { waitUntil: 'networkidle' });
      expect.soft(answer?.status(), address).toBeLessThan(500);
      // How a server component's failure is sent, also where the page goes on without it.
      expect.soft(/digest\W+\d/.test((await answer?.text()) ?? ''), address).toBe(false);
      await expectText(page, quoting.includes(address));
    }
    expect(errors).toEqual([]);
  });

  await test.step('downloads', async () => {
    const download = async (address: string): Promise<Buffer> => {
      const answer = await page.request.get(address);
      expect(answer.headers()['content-disposition'], address).toMatch(/^attachment; filename="[\w.-]+"$/);
      return answer.body();
    };
    for (const address of [
      `${API}/query?measure=intakes&by=breed&format=csv`,
      `${API}/stays?format=csv`,
      ...[
        'animals/download',
        'analysis/download?per=stay',
        'history/1/rejected',
        'quality/rejected/download',
      ].map((path) => `/s/${SLUG}/${path}`),
    ]) {
      const cells = Papa.parse<string[]>(String(await download(address)), { delimiter: ',' }).data.flat();
      expect
        .soft(
          cells.some((cell) => cell.includes(LINE)),
          address,
        )
        .toBe(true);
      expect
        .soft(
          cells.filter((cell) => cell.startsWith('=')),
          address,
        )
        .toEqual([]);
    }
    const workbook = Object.values(unzipSync(await download(`/s/${SLUG}/animals/download?format=xlsx`)))
      .map((part) => strFromU8(part))
      .join();
    expect(workbook).toContain('=1+1 &lt;i data-marker');
    expect(workbook).not.toMatch(/<f[ >]/);
    const file = new Uint8Array(await download(`/s/${SLUG}/analysis/download?per=stay&format=parquet`))
      .buffer;
    expect((await parquetReadObjects({ file })).map(({ breed }) => breed)).toContain(STORED);
    expect(JSON.parse(String(await download(`${notebook}/export`))).title).toBe(LINE);

    await page.goto(`/s/${SLUG}/explore?measure=intakes&by=breed`, { waitUntil: 'networkidle' });
    await page.getByRole('button', { name: 'Download' }).click();
    const [picture] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Picture' }).click(),
    ]);
    expect(picture.suggestedFilename()).toMatch(/^[\w-]+\.png$/);
    expect((await readFile(await picture.path())).toString('latin1', 1, 4)).toBe('PNG');
  });

  await test.step('a portal’s rows', async () => {
    const portal = await startStandIn(Number(new URL(SERVER_SETTINGS.HOMEWARD_AUSTIN_PORTAL).port));
    try {
      portal.publish(
        'text-0001',
        Papa.unparse([
          ['animal_id', 'intake_date', 'intake_type', 'animal_type'],
          [TEXT, '2024-03-02T09:00:00.000', TEXT, 'Dog'],
        ]),
      );
      await page.goto(`/s/${SLUG}/sync`, { waitUntil: 'networkidle' });
      await page.getByLabel('Address').fill(`${portal.origin}/Pets/Stays/text-0001`);
      await page.getByRole('button', { name: 'Fetch and preview' }).click();
      await page.waitForURL(`/s/${SLUG}/upload/*`);
      await expectText(page);
    } finally {
      await portal.close();
    }
  });
});
