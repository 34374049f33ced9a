import type { Shelter } from '@/lib/db/shelters';
import { Problem } from '@/lib/domain/problem';

export const ROLES = ['viewer', 'admin'] as const;
export type Role = (typeof ROLES)[number];

export type Right = 'figures' | 'rows' | 'member' | 'import' | 'admin' | 'owner';
export type Rights = Record<Right, boolean>;

export interface User {
  id: string;
  name: string;
  email: string;
  isOwner: boolean;
}

export interface Member extends User {
  role: Role;
}

export interface PendingInvitation {
  id: string;
  email: string;
  role: Role;
  expiresAt: Date;
}

export interface ReadableShelter {
  slug: string;
  name: string;
  /** The owner is an admin of every shelter. */
  role: Role | null;
  published: boolean;
  synthetic: boolean;
}

export interface Access {
  shelter: Shelter;
  /** Who to name in the history. */
  actor: string;
  userId: string | null;
  user: User | null;
  can: Rights;
}

export function rightsOf(
  reader: { isOwner: boolean; role: Role | null },
  shelter: Pick<Shelter, 'published' | 'rowsPublished'>,
): Rights {
  const admin = reader.isOwner || reader.role === 'admin';
  const member = reader.isOwner || reader.role !== null;
  return {
    figures: member || shelter.published,
    rows: member || (shelter.published && shelter.rowsPublished),
    member,
    import: admin,
    admin,
    owner: reader.isOwner,
  };
}

const RESERVED_FOR: Record<Right, string> = {
  figures: 'Only this shelter’s members can read its figures.',
  rows: 'Only this shelter’s members can read single animals’ rows.',
  member: 'Only this shelter’s members can do this.',
  import: 'Only this shelter’s admins can import files.',
  admin: 'Only this shelter’s admins can do this.',
  owner: 'Only the owner of this Homeward can do this.',
};

export function lacksRight(user: User | null, right: Right): Problem {
  if (!user) return new Problem('sign_in_required', `${RESERVED_FOR[right]} Sign in first.`, 401);
  return new Problem(
    'forbidden',
    `${RESERVED_FOR[right]} Ask ${right === 'owner' ? 'them' : 'an admin'}.`,
    403,
  );
}

/** One answer for a private shelter and a missing one, so that nobody can tell them apart. */
export function noSuchShelter(): Problem {
  const message =
    'No shelter at this address is open to you. Check the address, or sign in as one of its members.';
  return new Problem('shelter_not_found', message, 404);
}
