import { z } from 'zod';
import { withoutOverrides } from '@/lib/domain/text-direction';
import { PASSWORD_LENGTH } from './password-length';
import { ROLES } from './rights';

const BAD_EMAIL = 'Write the e-mail address in full, such as name@example.org.';

/** better-auth signs in only what `z.email` accepts, so no account may be made with anything else. */
export const emailField = z
  .string(BAD_EMAIL)
  .trim()
  .toLowerCase()
  .max(254, BAD_EMAIL)
  .pipe(z.email(BAD_EMAIL));

export const nameField = z
  .string('Give a name.')
  .overwrite(withoutOverrides)
  .trim()
  .min(1, 'Give a name.')
  .max(100, 'A name can have at most 100 characters.')
  .regex(/^\P{Cc}*$/u, 'A name cannot hold line breaks or other control characters.');

export const passwordField = z
  .string('Choose a password.')
  .min(PASSWORD_LENGTH.min, `Choose a password of at least ${PASSWORD_LENGTH.min} characters.`)
  .max(PASSWORD_LENGTH.max, `A password can have at most ${PASSWORD_LENGTH.max} characters.`);

export const roleField = z.enum(ROLES, 'The role must be admin or viewer.');

/** A link's secret or a return address. What is not one string, or holds a NUL, which PostgreSQL refuses, counts as none. */
export const looseText = z
  .string()
  .regex(/^[^\0]*$/)
  .catch('');
