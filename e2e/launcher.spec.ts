import { expect, test } from '@playwright/test';
import { runHomeward, startHomeward } from '@/scripts/cli/run-homeward';
import { SERVER_SETTINGS } from './support/server';

const COUNT = ['query', 'measure=intakes', '--shelter', 'sample', '--json'];

test('a second start says that the port or the data folder is taken', async () => {
  await expect(runHomeward(['start'], SERVER_SETTINGS)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`Port ${SERVER_SETTINGS.PORT} is taken`),
  });
  await expect(runHomeward(['start', '--port', '0'], SERVER_SETTINGS)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('set HOMEWARD_DATA_DIR to another folder'),
  });
});

test('commands give the same answer beside the server, after it is killed, and two at once', async () => {
  const settings = { ...SERVER_SETTINGS, HOMEWARD_DATA_DIR: test.info().outputPath('data') };
  const count = async (): Promise<unknown> => JSON.parse((await runHomeward(COUNT, settings)).stdout).rows;

  const server = await startHomeward(settings);
  const { rows } = await (await fetch(`${server.url}/api/v1/shelters/sample/query?measure=intakes`)).json();
  const beside = await count().finally(() => server.stop('SIGKILL'));
  expect(rows[0].intakes).toBeGreaterThan(0);
  expect([beside, ...(await Promise.all([count(), count()]))]).toEqual([rows, rows, rows]);
  await expect(fetch(`${server.url}/api/health`)).rejects.toThrow('fetch failed');
});

test('a signal stops the server cleanly', async () => {
  test.skip(process.platform === 'win32', 'Windows has no signals.');
  const server = await startHomeward({
    ...SERVER_SETTINGS,
    HOMEWARD_DATA_DIR: test.info().outputPath('data'),
  });
  const health = await fetch(`${server.url}/api/health`);
  expect(await server.stop('SIGTERM')).toBe(0);
  expect(await health.json()).toEqual({ status: 'ok' });
  expect(health.headers.get('x-frame-options')).toBe('DENY');
  await expect(fetch(`${server.url}/api/health`)).rejects.toThrow('fetch failed');
});
