import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { changeMember } from '@/lib/db/accounts/members';
import { changePassword } from '@/lib/db/accounts/passwords';
import { db } from '@/lib/db/client';
import { createShelter, type Shelter } from '@/lib/db/shelters';
import { newEmail, newMember, PASSWORD, signedIn } from '@/lib/db/testing/people';
import { uniqueSlug } from '@/lib/db/testing/unique-slug';
import { identifyUser, requireRight } from './access';
import { limitGuesses, passwordGuesses } from './guess-limit';
import { UNKNOWN_NETWORK } from './network';
import type { User } from './rights';
import { browserMark, signInWithPassword } from './sign-in';

let shelter: Shelter, user: User, headers: Headers;

beforeEach(async () => {
  shelter = await createShelter({ slug: uniqueSlug() });
  user = await newMember(shelter.id, 'viewer');
  headers = await signedIn(user);
});
afterEach(() => vi.useRealTimers());

const codeOf = (attempt: Promise<unknown>) =>
  attempt.then(
    () => 'ok',
    (error) => error.code,
  );

function skipMinutes(minutes: number) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + minutes * 60_000 });
}

test('a wrong password and an unknown address get the same answer', async () => {
  const answers = await Promise.all(
    [user.email, newEmail()].map((email) => signInWithPassword(email, 'wrong').catch(String)),
  );
  expect(answers[0]).toContain('do not match');
  expect(answers[1]).toBe(answers[0]);
});

test('of 14 guesses sent together 10 are tried; then only a known browser gets in, until the wait is over', async () => {
  const codes = await Promise.all(
    Array.from({ length: 14 }, () => codeOf(signInWithPassword(user.email, 'wrong'))),
  );
  expect(codes.filter((code) => code === 'wrong_password')).toHaveLength(10);
  await expect(signInWithPassword(user.email, PASSWORD)).rejects.toThrow('Try again in 15 minutes');
  expect(await codeOf(signInWithPassword(user.email, PASSWORD, await browserMark(newEmail())))).toBe(
    'too_many_attempts',
  );
  expect(await codeOf(signInWithPassword(user.email, PASSWORD, await browserMark(user.email)))).toBe('ok');
  await db().attemptCount.updateMany({
    where: { key: passwordGuesses(user.email, UNKNOWN_NETWORK)[0].key },
    data: { resetsAt: new Date() },
  });
  expect(await codeOf(signInWithPassword(user.email, PASSWORD))).toBe('ok');
});

test('a stranger who keeps guessing blocks only their own network, and ten networks block all', async () => {
  const guess = (network: string) => limitGuesses(passwordGuesses(user.email, network), async () => null);
  const signIn = (network: string) => codeOf(signInWithPassword(user.email, PASSWORD, undefined, network));
  const stranger = uniqueSlug();
  const codes = await Promise.all(Array.from({ length: 120 }, () => codeOf(guess(stranger))));
  expect(codes.filter((code) => code === 'ok')).toHaveLength(10);
  expect([await signIn(stranger), await signIn(uniqueSlug())]).toEqual(['too_many_attempts', 'ok']);

  await Promise.all(Array.from({ length: 90 }, (_, at) => guess(`${stranger}-${at % 9}`)));
  expect(await signIn(uniqueSlug())).toBe('too_many_attempts');
});

test('right guesses, and those that a narrower limit refused, use up nothing', async () => {
  const wide = { key: uniqueSlug(), attempts: 2, minutes: 15 };
  const narrow = { key: uniqueSlug(), attempts: 1, minutes: 15 };
  const codes = [];
  for (const right of [true, true, true, false, false, false])
    codes.push(await codeOf(limitGuesses([wide, narrow], async () => right)));
  expect(codes).toEqual(['ok', 'ok', 'ok', 'ok', 'too_many_attempts', 'too_many_attempts']);
  expect(await limitGuesses([wide], async () => 'tried')).toBe('tried');
});

test('a session lasts 30 days', async () => {
  skipMinutes(29 * 1440);
  expect(await identifyUser(headers)).toMatchObject({ id: user.id, isOwner: false });
  skipMinutes(2 * 1440);
  expect(await identifyUser(headers)).toBeNull();
});

test('changing a password needs the current one, and ends the sessions', async () => {
  expect(await codeOf(changePassword(user, 'wrong', 'another password'))).toBe('wrong_password');
  await changePassword(user, PASSWORD, 'another password');
  expect(await identifyUser(headers)).toBeNull();
  expect(await codeOf(signInWithPassword(user.email, PASSWORD))).toBe('wrong_password');
  expect(await codeOf(signInWithPassword(user.email, 'another password'))).toBe('ok');
});

test('someone who leaves one of two shelters loses that one at once', async () => {
  const other = await createShelter({ slug: uniqueSlug() });
  await db().membership.create({ data: { shelterId: other.id, userId: user.id, role: 'viewer' } });
  const read = (slug: string) => codeOf(requireRight({ headers, method: 'GET' }, slug, 'rows'));
  expect(await read(shelter.slug)).toBe('ok');
  await changeMember(shelter.id, user.id, null, user);
  expect([await read(shelter.slug), await read(other.slug), await read('no\0such')]).toEqual([
    'shelter_not_found',
    'ok',
    'shelter_not_found',
  ]);
});

test('another origin may link to a page but not send a change', async () => {
  headers.set('origin', 'http://localhost:4000');
  expect(await codeOf(requireRight({ headers, method: 'GET' }, shelter.slug, 'member'))).toBe('ok');
  expect(await codeOf(requireRight({ headers, method: 'PUT' }, shelter.slug, 'member'))).toBe('cross_origin');
});

test('behind HTTPS the session cookie is secure', async () => {
  vi.resetModules();
  vi.stubEnv('HOMEWARD_URL', 'https://pets.example');
  const { openSession } = await import('./sessions');
  const cookies = await openSession(user.email, PASSWORD).finally(() => vi.unstubAllEnvs());
  expect(cookies?.[0]).toMatch(/^__Secure-homeward\.session_token=.*; HttpOnly; Secure; SameSite=Lax/);
});
