import { expect, test } from '@playwright/test';
import { tryAction, tryPage, tryRoute, type Attempt, type Result } from './rights/support/attempts';
import {
  allowed,
  assembleCast,
  READERS,
  SECRETS,
  SHELTERS,
  type Published,
  type Reader,
} from './rights/support/cast';
import { discoverActions, discoverPages, discoverRoutes, loadExpectations } from './rights/support/discover';
import type { Expectation } from './rights/support/expectations';
import { BASE_URL } from './support/server';

const expected = await loadExpectations();

test('every page, route and server action is listed in e2e/rights, and nothing else is', async () => {
  expect.soft(discoverPages().sort()).toEqual(Object.keys(expected.pages).sort());
  expect.soft((await discoverRoutes()).sort()).toEqual(Object.keys(expected.routes).sort());
  expect.soft([...discoverActions().keys()].sort()).toEqual(Object.keys(expected.actions).sort());
});

function pageRefusal(reader: Reader): string {
  return reader === 'stranger' ? 'sent_to_sign_in' : 'not_found';
}

function callRefusal(reader: Reader, expectation: Expectation, published: Published): string {
  const { right, ofShelter = right !== 'account' && right !== 'owner' } = expectation;
  if (ofShelter && !allowed(reader, 'figures', published)) return 'shelter_not_found';
  return reader === 'stranger' ? 'sign_in_required' : 'forbidden';
}

interface Target {
  name: string;
  expectation: Expectation;
  send: (attempt: Attempt) => Promise<Result>;
  refusal: typeof callRefusal;
  changes: boolean;
}

function targets(): Target[] {
  const actions = discoverActions();
  return [
    ...Object.entries(expected.pages).map(([name, expectation]): Target => ({
      name,
      expectation,
      send: (attempt) => tryPage(name, attempt),
      refusal: pageRefusal,
      changes: false,
    })),
    ...Object.entries(expected.routes).map(([name, expectation]): Target => ({
      name,
      expectation,
      send: (attempt) => tryRoute(name, attempt),
      refusal: callRefusal,
      changes: !name.startsWith('GET '),
    })),
    ...[...actions]
      .filter(([name]) => name in expected.actions)
      .map(([name, action]): Target => ({
        name,
        expectation: expected.actions[name],
        send: (attempt) => tryAction(action, attempt),
        refusal: callRefusal,
        changes: true,
      })),
  ];
}

// One test, since a failure would restart the worker and make the cast again. Soft checks report every fault.
test('each of them lets in exactly those who have its right', async ({ browser }) => {
  test.setTimeout(600_000);
  const cookies = await assembleCast(browser);
  const from = (reader: Reader): Record<string, string> => ({ cookie: cookies[reader], origin: BASE_URL });

  for (const { name, expectation, send, refusal, changes } of targets()) {
    const { right } = expectation;
    const faults: string[] = [];
    for (const [published, slug] of Object.entries(SHELTERS) as [Published, string][]) {
      const readers = expectation.endsSession ? (['stranger'] as const) : READERS;
      const results = await Promise.all(
        readers.map((reader) => send({ slug, expectation, headers: from(reader) })),
      );
      for (const [index, reader] of readers.entries()) {
        const { verdict, body, headerFaults } = results[index];
        faults.push(...headerFaults.map((fault) => `${reader} in ${slug}: ${fault}`));
        const wanted = allowed(reader, right, published)
          ? 'allowed'
          : refusal(reader, expectation, published);
        if (verdict !== wanted) faults.push(`${reader} in ${slug}: ${verdict}, not ${wanted}`);
        for (const needed of ['figures', 'rows', 'member'] as const) {
          if (!allowed(reader, needed, published) && body.includes(SECRETS[needed])) {
            faults.push(`${reader} in ${slug}: was shown “${SECRETS[needed]}”`);
          }
        }
      }
    }
    if (name.includes('[slug]')) {
      for (const reader of ['stranger', 'outsider'] as const) {
        const [missing, hidden] = await Promise.all(
          ['rights-missing', SHELTERS.nothing].map((slug) =>
            send({ slug, expectation, headers: from(reader) }),
          ),
        );
        if (missing.verdict !== hidden.verdict) faults.push(`${reader} can tell a private shelter from none`);
      }
    }
    if (changes && !expectation.endsSession) {
      // With no Origin at all, since Next itself stops a server action that names a foreign one.
      const { verdict } = await send({
        slug: SHELTERS.nothing,
        expectation,
        headers: { cookie: cookies.owner },
      });
      if (verdict !== 'cross_origin') faults.push(`the owner’s cookie without our origin: ${verdict}`);
    }
    expect.soft(faults, name).toEqual([]);
  }
});
