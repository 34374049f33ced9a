import type { Role, User } from '@/lib/auth/rights';
import { signInWithPassword } from '@/lib/auth/sign-in';
import { storePassword } from '../accounts/passwords';
import { createUser } from '../accounts/users';
import { db } from '../client';
import { uniqueSlug } from './unique-slug';

export const PASSWORD = 'a password for tests';

export function newEmail(): string {
  return `${uniqueSlug()}@example.org`;
}

export async function newMember(shelterId: number, role: Role, { isOwner = false } = {}): Promise<User> {
  const user = await createUser(db(), { name: `Test ${role}`, email: newEmail(), isOwner });
  await db().membership.create({ data: { shelterId, userId: user.id, role } });
  return user;
}

/** Gives the user `PASSWORD`, and returns the headers that their browser would send once signed in. */
export async function signedIn(user: User): Promise<Headers> {
  await storePassword(db(), user, PASSWORD);
  const cookie = (await signInWithPassword(user.email, PASSWORD))
    .map((header) => header.split(';')[0])
    .join('; ');
  return new Headers({ cookie, host: 'localhost', origin: 'http://localhost' });
}

export function secretOf(link: string): string {
  return link.split('token=')[1];
}
