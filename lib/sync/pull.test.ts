import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { isUnchanged, pullDatasets } from './pull';
import { HASTY } from './testing/faults';
import { startStandIn } from './testing/stand-in';
import { withinTime } from './limits';

vi.mock('node:dns/promises', () => ({ lookup: async () => [{ address: '127.0.0.1', family: 4 }] }));

const ID = 'abcd-1234';
const CSV = 'animal_id,found_address,name\nA1,1 Made-up St,\nA2,,\nA3,,"Rex, ""Jr"""\n';
const PULLED = 'animal_id,found_address,name\nA1,,\nA2,,\nA3,,"Rex, ""Jr"""\n';
const options = {
  signal: new AbortController().signal,
  patience: { ...HASTY, retries: 3 },
  maxSize: { bytes: 1e6, rows: 5 },
};
let portal;

beforeEach(async () => {
  portal = await startStandIn();
  portal.pageRows = 2;
  portal.publish(ID, CSV);
  vi.stubEnv('HOMEWARD_SYNC_ALLOW', portal.origin);
});
afterEach(async () => {
  vi.unstubAllEnvs();
  await portal.close();
});

async function pull(known = {}, more = {}) {
  const [pulled] = await pullDatasets([{ address: portal.addressOf(ID), ...known }], { ...options, ...more });
  return { ...pulled, text: pulled.file.bytes.toString() };
}

test('pages in a stable order to the end, and drops personal fields', async () => {
  expect(await pull()).toMatchObject({ text: PULLED, rows: 3 });
  expect(portal.requests.map(({ offset }) => offset)).toEqual([0, 2, 3]);
});

test('connects to the DNS answer that the rule passed, for a name that nothing else can resolve', async () => {
  const origin = portal.origin.replace('127.0.0.1', 'portal.invalid');
  vi.stubEnv('HOMEWARD_SYNC_ALLOW', origin);
  expect((await pull({ address: `${origin}/resource/${ID}.json` })).text).toBe(PULLED);
});

test('finds fields that the first rows leave out, and keeps known ones that are now empty', async () => {
  portal.namesFields = false;
  expect((await pull()).text).toBe(PULLED);
  expect((await pull({ fields: ['color'] })).fields).toEqual(['color', 'animal_id', 'found_address', 'name']);
});

test('tries again after a throttle, a fault and a broken answer', async () => {
  const faults = [{ status: 429 }, { status: 500 }, 'cut'];
  portal.fault = ({ offset }) => (offset === 2 ? faults.shift() : undefined);
  expect((await pull()).text).toBe(PULLED);
  expect(faults).toEqual([]);
});

test('does not try again after a refusal, nor sooner than it is asked to', async () => {
  for (const fault of [{ status: 403 }, { status: 429, headers: { 'Retry-After': '3600' } }]) {
    portal.fault = () => fault;
    await expect(pull()).rejects.toThrow(`HTTP ${fault.status}`);
  }
  portal.fault = () => ({ status: 429, headers: { 'Retry-After': '60' } });
  await expect(withinTime(500, undefined, (signal) => pull({}, { signal }))).rejects.toMatchObject({
    code: 'out_of_time',
  });
  expect(portal.requests).toHaveLength(3);
});

test('starts again when the dataset changes between pages', async () => {
  portal.fault = () => void (portal.requests.length === 2 && portal.publish(ID, 'animal_id\nA2\nA3\nA4\n'));
  expect((await pull()).text).toBe('animal_id\nA2\nA3\nA4\n');
  portal.fault = () => portal.publish(ID, CSV);
  await expect(pull()).rejects.toMatchObject({ code: 'dataset_changing' });
});

test('refuses an empty dataset, and one past the limit', async () => {
  await expect(pull({}, { maxSize: { bytes: 5, rows: 5 } })).rejects.toMatchObject({ code: 'too_large' });
  const dataset = { address: portal.addressOf(ID) };
  await expect(pullDatasets([dataset, dataset], options)).rejects.toThrow('limit of 5 rows');
  portal.publish(ID, 'animal_id\n');
  await expect(pull()).rejects.toThrow(/abcd-1234: It has no rows/);
});

test('trusts Last-Modified only once it is a minute old', async () => {
  const { lastModified } = await pull();
  const unchanged = () => isUnchanged({ address: portal.addressOf(ID), lastModified }, options);
  expect(await unchanged()).toBe(true);
  portal.publish(ID, CSV, new Date());
  expect([await unchanged(), (await pull()).lastModified]).toEqual([false, null]);
});

test('the app token goes to its portal, not on through a redirect, and into no message', async () => {
  const mirror = await startStandIn();
  try {
    mirror.publish(ID, CSV);
    vi.stubEnv('HOMEWARD_SYNC_ALLOW', `${portal.origin},${mirror.origin}`);
    const location = (offset) => `${mirror.addressOf(ID)}?$order=:id&$offset=${offset}`;
    portal.fault = ({ offset }) => ({ status: 302, headers: { location: location(offset) } });
    expect((await pull({ appToken: 'T0KEN' })).text).toBe(PULLED);
    expect([portal, mirror].map(({ requests }) => requests.map(({ appToken }) => appToken))).toEqual([
      ['T0KEN', 'T0KEN'],
      [undefined, undefined],
    ]);
  } finally {
    await mirror.close();
  }
  portal.fault = () => ({ status: 403, body: '{"message":"Invalid app_token T0KEN"}' });
  await expect(pull({ appToken: 'T0KEN' })).rejects.toThrow('Invalid app_token …)');
});

test('gives up on redirects that go round', async () => {
  portal.fault = () => ({ status: 301, headers: { location: `/resource/${ID}.json` } });
  await expect(pull()).rejects.toThrow(/round in circles/);
});
