import { Problem } from '@/lib/domain/problem';

function parseUrl(text: string | null | undefined): URL | null {
  const url = text && URL.canParse(text) ? new URL(text) : null;
  return url?.protocol === 'https:' || url?.protocol === 'http:' ? url : null;
}

/** The address that people open, where the deployment names one. */
export function configuredOrigin(): string | null {
  const setting = process.env.HOMEWARD_URL;
  if (!setting) return null;
  const url = parseUrl(setting);
  if (!url) {
    const message =
      'HOMEWARD_URL is not a web address. Write it in full, such as https://homeward.example.org.';
    throw new Problem('bad_setting', message, 500);
  }
  return url.origin;
}

export function servedOverHttps(): boolean {
  return configuredOrigin()?.startsWith('https:') ?? Boolean(process.env.VERCEL);
}

function hostOf(headers: Headers): string | undefined {
  return (headers.get('x-forwarded-host') ?? headers.get('host'))?.split(',')[0]?.trim().toLowerCase();
}

/** The address to show in a page's instructions. */
export function publicOrigin(headers: Headers): string {
  return configuredOrigin() ?? `${servedOverHttps() ? 'https' : 'http'}://${hostOf(headers)}`;
}

/**
 * Refuses a change that a page of another origin sent, and returns the origin otherwise.
 * SameSite cookies are not enough: to them, another port or subdomain is the same site.
 */
export function requireOwnOrigin(headers: Headers): string {
  const origin = parseUrl(headers.get('origin'));
  if (origin && origin.origin === configuredOrigin()) return origin.origin;
  // A browser lets no other origin set either header.
  if (origin && origin.host === hostOf(headers) && (origin.protocol === 'https:' || !servedOverHttps()))
    return origin.origin;
  const home = configuredOrigin() ?? 'Homeward';
  const message = `This change did not come from Homeward’s own pages. Open ${home} and try again.`;
  throw new Problem('cross_origin', message, 403);
}

/** Where to go after signing in: `path` if it stays on this site, else the front page. */
export function localPath(path: string | null | undefined): string {
  const base = 'http://homeward.invalid';
  if (!path?.startsWith('/') || !URL.canParse(path, base)) return '/';
  const url = new URL(path, base);
  // `/.//example.org` resolves to a path that a browser would take for another host.
  return url.origin === base && !url.pathname.startsWith('//') ? url.pathname + url.search : '/';
}

export function signInPath(next: string): string {
  return `/sign-in?${new URLSearchParams({ next })}`;
}
