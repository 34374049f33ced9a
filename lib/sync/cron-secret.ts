import { sameSecret } from '@/lib/auth/secrets';
import { Problem } from '@/lib/domain/problem';

/** Vercel sends CRON_SECRET as a bearer token. While it is unset, nobody is let in. */
export function checkCronSecret(authorization: string | null, secret: string | undefined): void {
  if (secret && sameSecret(authorization ?? '', `Bearer ${secret}`)) return;
  const message = 'Set CRON_SECRET on the server, and send it in the header "Authorization: Bearer …".';
  throw new Problem('bad_cron_secret', message, 401);
}
