import type { Right } from '@/lib/auth/rights';

/** `account` is anyone who is signed in. */
export type Needed = Right | 'anyone' | 'account';

export interface Expectation {
  right: Needed;
  /** For `owner`: it is done to a shelter, so whoever can't see that shelter is told there is none. */
  ofShelter?: boolean;
  /** Values for the address's other parameters. Each test shelter has the animal A1 and the import 1. */
  params?: Record<string, string>;
  query?: string;
  /** A server action's arguments, where they are not a form state and a form that holds `slug`. */
  args?: (slug: string) => unknown[];
  /** Tried only signed out, since it would end the sessions that the other checks use. */
  endsSession?: boolean;
}

/** What each file in e2e/rights exports by default. */
export interface Expectations {
  /** By address: `/s/[slug]/history`. */
  pages?: Record<string, Expectation>;
  /** By method and address: `GET /api/health`. */
  routes?: Record<string, Expectation>;
  /** By file and name: `app/shelters/actions.ts#addShelter`. */
  actions?: Record<string, Expectation>;
}

export function formArgs(fields: Record<string, string>): unknown[] {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return [{}, form];
}
