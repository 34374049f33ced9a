import { isCheckout } from '@/lib/package-root';

/** What this user types to start the server. */
export function startCommand(...options: string[]): string {
  if (!isCheckout()) return ['homeward start', ...options].join(' ');
  return ['npm start', ...(options.length > 0 ? ['--', ...options] : [])].join(' ');
}
