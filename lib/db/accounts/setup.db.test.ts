import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { identifyUser } from '@/lib/auth/access';
import { signInWithPassword } from '@/lib/auth/sign-in';
import { db } from '../client';
import { createShelter } from '../shelters';
import { switchToFreshDatabase } from '../testing/databases';
import { newEmail, newMember, PASSWORD, secretOf, signedIn } from '../testing/people';
import { rememberFact } from './deployment';
import { issueRecovery, resetPassword } from './resets';
import { createOwner, createSetupLink } from './setup';
import { addUser, listUsers, removeUser } from './users';

beforeAll(switchToFreshDatabase);
afterEach(async () => {
  vi.unstubAllEnvs();
  await db().user.deleteMany();
});

const BASE = 'http://127.0.0.1:3000';
const person = () => ({ name: 'Test owner', email: newEmail(), password: PASSWORD });

test('the printed links make one owner, however many race', async () => {
  const links = [await createSetupLink(BASE), await createSetupLink(BASE)];
  await expect(createOwner('', person())).rejects.toMatchObject({ code: 'dead_link' });
  await Promise.allSettled([...links, ...links].map((link) => createOwner(secretOf(link!), person())));
  expect(await listUsers()).toMatchObject([{ isOwner: true }]);
  expect(await createSetupLink(BASE)).toBeNull();
  expect(await db().accountLink.count()).toBe(0);
});

test('a setup token must be long, is never printed, and works once', async () => {
  vi.stubEnv('HOMEWARD_SETUP_TOKEN', 'short');
  await expect(createOwner('short', person())).rejects.toThrow('too short');
  const token = 'a setup token that is long';
  vi.stubEnv('HOMEWARD_SETUP_TOKEN', token);
  expect(await createSetupLink(BASE)).toBe(`${BASE}/setup`);
  await expect(createOwner('wrong', person())).rejects.toMatchObject({ code: 'wrong_setup_token' });
  await createOwner(token, person());
  await expect(createOwner(token, person())).rejects.toMatchObject({ code: 'has_owner' });
});

test('a locked-out owner is recovered, and the last one cannot be removed', async () => {
  const first = person();
  await addUser(first, 'owner', 'test');
  await resetPassword(secretOf((await issueRecovery('test')).path), 'a recovered password');
  expect(await signInWithPassword(first.email, 'a recovered password')).not.toEqual([]);
  await expect(removeUser(first.email, 'test', { force: true })).rejects.toMatchObject({
    code: 'last_owner',
  });
  await addUser(person(), 'owner', 'test');
  await expect(issueRecovery('test')).rejects.toMatchObject({ code: 'several_owners' });
  await removeUser(first.email, 'test');
  expect(await listUsers()).toHaveLength(1);
});

test('an account that an admin may have made gets a new password when it becomes an owner', async () => {
  const { id } = await createShelter({ slug: 'paws' });
  const user = await newMember(id, 'viewer');
  const headers = await signedIn(user);
  expect(await addUser(user, { shelterId: id, role: 'admin' }, 'test')).toBeNull();
  expect(await identifyUser(headers)).not.toBeNull();
  expect(await addUser(user, 'owner', 'test')).not.toBeNull();
  expect(await identifyUser(headers)).toBeNull();
  await expect(signInWithPassword(user.email, PASSWORD)).rejects.toMatchObject({ code: 'wrong_password' });
});

test('instances that start together agree on one secret', async () => {
  await db().deploymentFact.deleteMany();
  const secrets = await Promise.all(['a', 'b', 'c'].map((secret) => rememberFact('sign_in_secret', secret)));
  expect(new Set(secrets).size).toBe(1);
});
