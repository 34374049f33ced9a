import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { signInAsOwner, strangerPage } from './support/accounts';
import { addNote, addSqlCell, createNotebook, rowsOf, run } from './support/notebooks';

test('anyone runs the sample’s tour on a phone, and the engine is fetched only then', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => /sql-engine|\/tables/.test(request.url()) && fetched.push(request.url()));
  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto('/s/sample', { waitUntil: 'networkidle' });
  await page.getByRole('link', { name: 'A tour of the data' }).click();
  await expect(page.getByLabel('SQL query')).toHaveCount(5);
  expect(fetched).toEqual([]);

  const rows = page.waitForResponse(/\/tables/);
  await page.getByRole('button', { name: 'Run all' }).click();
  expect((await rows).headers()['cache-control']).toBe('private, no-store');
  await expect(page.getByRole('table', { name: 'Result' })).toHaveCount(5, { timeout: 60_000 });
  expect(fetched.filter((address) => address.includes('/tables'))).toHaveLength(1);
  await expect(page.getByRole('group', { name: 'View' })).toBeVisible();
  await page.getByRole('button', { name: 'Tables and columns' }).first().click();
  await expect(page.getByRole('list', { name: 'Tables and columns' })).toContainText('daily_population');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await expectAccessible(page);

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button')).toHaveCount(0);
  await expect(page.getByRole('table', { name: 'Result' })).toHaveCount(5);
});

test('the editor completes names, a runaway query stops, and a changed query’s result says so', async ({
  page,
}) => {
  await signInAsOwner(page);
  await createNotebook(page, 'sample', 'Queries');
  const cell = await addSqlCell(page, 'SELECT count(*) FROM ');
  await page.keyboard.type('daily_p');
  await cell.getByRole('option', { name: 'daily_population' }).click();
  await expect(cell.getByLabel('SQL query')).toHaveText('SELECT count(*) FROM daily_population');

  await cell.getByLabel('SQL query').fill('SELECT sum(hash(range) % 2) FROM range(1000000000000000)');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(cell.getByRole('status')).toHaveText('Running…', { timeout: 60_000 });
  const ended = page.workers()[0].waitForEvent('close');
  await cell.getByRole('button', { name: 'Cancel' }).click();
  await ended;
  await expect(cell.getByRole('status')).toHaveText('Cancelled.');

  await cell
    .getByLabel('SQL query')
    .fill(`SELECT 9007199254740993 + range, 0.10, DATE '2024-02-29', NULL FROM range(2000)`);
  const rows = await rowsOf(await run(cell));
  expect([rows.length, rows[0]]).toEqual([1000, ['9007199254740993', '0.10', '2024-02-29', 'NULL']]);
  await expect(cell.getByRole('status')).toHaveText('The first 1,000 rows. There are more.');
  await cell.getByLabel('SQL query').fill('SELECT 1');
  await expect(cell.getByRole('status')).toHaveText('This result is of the query before it was changed.');
});

test('no cell reaches the network', async ({ page, browser }) => {
  let connections = 0;
  const server = createServer((_, response) =>
    response.setHeader('Access-Control-Allow-Origin', '*').end('a\n1\n'),
  );
  server.on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const file = `http://${host}/rows.csv`;
  try {
    await signInAsOwner(page);
    await createNotebook(page, 'sample', 'Sealed');
    await addNote(page, `![A dog](${file}) <img src="${file}">`);
    await expect(page.getByText('[Picture not shown: A dog]')).toBeVisible();

    await test.step('the engine refuses', async () => {
      const cell = await addSqlCell(page, '');
      const refusals = {
        [`FROM read_csv('${file}')`]: 'no file and no address',
        [`FROM read_text('${file}?' || 'name')`]: 'no file and no address',
        [`FROM '${file}'`]: 'no file and no address',
        [`COPY stays TO '${file}'`]: 'only reads',
        [`ATTACH '${file}' AS other`]: 'only reads',
        [`INSTALL httpfs FROM 'http://${host}'`]: 'only reads',
        [`SET enable_external_access = true; FROM '${file}'`]: 'only reads',
      };
      for (const [sql, refusal] of Object.entries(refusals)) {
        await cell.getByLabel('SQL query').fill(sql);
        await run(cell);
        await expect(cell.getByRole('alert'), sql).toContainText(refusal);
      }
    });

    await test.step('and the browser would refuse the worker, even Homeward itself', async () => {
      const outcomes = await page.workers()[0].evaluate(
        async (addresses) => {
          const loadScript: (address: string) => void = Reflect.get(globalThis, 'importScripts');
          const tries = addresses.flatMap((address) => [fetch(address), (async () => loadScript(address))()]);
          return (await Promise.allSettled(tries)).map(({ status }) => status);
        },
        [file, '/api/health'],
      );
      expect(outcomes).toEqual(Array(4).fill('rejected'));
    });
    expect(connections).toBe(0);

    // The browser can reach this server, and the server does count.
    const free = await strangerPage(browser);
    await free.goto(`http://${host}/`);
    expect(connections).toBeGreaterThan(0);
  } finally {
    server.closeAllConnections();
    server.close();
  }
});
