import { beforeEach, describe, expect, test } from 'vitest';
import { identifyUser } from '@/lib/auth/access';
import type { User } from '@/lib/auth/rights';
import { db } from '../client';
import { createShelter } from '../shelters';
import { newEmail, newMember, PASSWORD, secretOf, signedIn } from '../testing/people';
import { uniqueSlug } from '../testing/unique-slug';
import {
  acceptAsUser,
  acceptWithNewAccount,
  findInvitation,
  invite,
  listInvitations,
  withdrawInvitation,
} from './invitations';
import { changeMember, listMembers } from './members';
import { findResetUser, issueReset, resetPassword } from './resets';

let here: number, there: number, admin: User;

beforeEach(async () => {
  here = (await createShelter({ slug: uniqueSlug() })).id;
  there = (await createShelter({ slug: uniqueSlug() })).id;
  admin = await newMember(here, 'admin');
});

const inviteHere = async (email: string) =>
  secretOf((await invite(here, { email, role: 'viewer' }, admin)).path);
const resetHere = async (user: User, by = admin) => secretOf((await issueReset(here, user.id, by)).path);
const fulfilled = async (work: Promise<unknown>[]) =>
  (await Promise.allSettled(work)).filter(({ status }) => status === 'fulfilled').length;

describe('an invitation', () => {
  test('is stored only as a hash, and makes one account when used twice at once', async () => {
    const email = newEmail();
    const secret = await inviteHere(email);
    expect(JSON.stringify(await db().accountLink.findMany({ where: { email } }))).not.toContain(secret);
    expect(await fulfilled([1, 2].map(() => acceptWithNewAccount(secret, 'New', PASSWORD)))).toBe(1);
    expect(await listMembers(here)).toMatchObject([
      { email, role: 'viewer', isOwner: false },
      { id: admin.id },
    ]);
  });

  test('cannot set the password of an account that exists, or be taken by another', async () => {
    const other = await newMember(there, 'admin');
    const secret = await inviteHere(other.email);
    await expect(acceptWithNewAccount(secret, 'New', PASSWORD)).rejects.toMatchObject({
      code: 'wrong_account',
    });
    await expect(acceptAsUser(secret, admin)).rejects.toMatchObject({ code: 'wrong_account' });
    await expect(resetPassword(secret, PASSWORD)).rejects.toMatchObject({ code: 'dead_link' });
    expect(await listMembers(here)).toHaveLength(1);
    await acceptAsUser(secret, other);
    expect(await listMembers(here)).toHaveLength(2);
  });

  test.each<[string, (email: string, id: string) => Promise<unknown>]>([
    [
      'it expires',
      (_email, id) => db().accountLink.update({ where: { id }, data: { expiresAt: new Date() } }),
    ],
    ['it is withdrawn', (_email, id) => withdrawInvitation(here, id, admin)],
    ['a newer one is made', (email) => inviteHere(email)],
    [
      'its maker is no longer an admin',
      async () => changeMember(here, admin.id, 'viewer', await newMember(here, 'admin')),
    ],
  ])('ends when %s', async (_name, end) => {
    const secret = await inviteHere(newEmail());
    const [{ email, id }] = await listInvitations(here);
    await withdrawInvitation(there, id, admin);
    expect(await findInvitation(secret)).not.toBeNull();
    await end(email, id);
    expect(await findInvitation(secret)).toBeNull();
  });
});

describe('a reset link', () => {
  test('works once, and ends the old sessions', async () => {
    const viewer = await newMember(here, 'viewer');
    const headers = await signedIn(viewer);
    const secret = await resetHere(viewer);
    expect(await identifyUser(headers)).not.toBeNull();
    expect(await fulfilled([1, 2].map(() => resetPassword(secret, 'another password')))).toBe(1);
    expect(await identifyUser(headers)).toBeNull();
  });

  test('is refused to an admin for the owner, a stranger, or someone who is also elsewhere', async () => {
    const owner = await newMember(here, 'viewer', { isOwner: true });
    const shared = await newMember(there, 'admin');
    await expect(resetHere(owner)).rejects.toMatchObject({ code: 'reset_refused' });
    await expect(resetHere(shared)).rejects.toMatchObject({ code: 'member_not_found' });
    await acceptAsUser(await inviteHere(shared.email), shared);
    await expect(resetHere(shared)).rejects.toMatchObject({ code: 'reset_refused' });
    expect(await findResetUser(await resetHere(shared, owner))).toMatchObject({ id: shared.id });
  });

  test('stops working when the account joins another shelter', async () => {
    const viewer = await newMember(here, 'viewer');
    const secret = await resetHere(viewer);
    await db().membership.create({ data: { shelterId: there, userId: viewer.id, role: 'admin' } });
    await expect(resetPassword(secret, PASSWORD)).rejects.toMatchObject({ code: 'dead_link' });
  });
});

describe('a shelter’s last admin', () => {
  test('can be removed only by the owner', async () => {
    for (const role of ['viewer', null] as const) {
      await expect(changeMember(here, admin.id, role, admin)).rejects.toMatchObject({ code: 'last_admin' });
    }
    await changeMember(here, admin.id, null, await newMember(there, 'viewer', { isOwner: true }));
    expect(await db().user.count({ where: { id: admin.id } })).toBe(0);
  });

  test('remains when two admins remove each other at once', async () => {
    const second = await newMember(here, 'admin');
    expect(
      await fulfilled([
        changeMember(here, admin.id, null, second),
        changeMember(here, second.id, null, admin),
      ]),
    ).toBe(1);
    expect(await listMembers(here)).toMatchObject([{ role: 'admin' }]);
  });
});
