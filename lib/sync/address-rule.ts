/** An admin names the addresses that the server fetches, so they must not lead into the server's own network. */
import ipaddr from 'ipaddr.js';
import { Problem } from '@/lib/domain/problem';

/** The rest of IPv6 is unassigned, local, or carries an IPv4 address that may be private. */
const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');

/** The origins that the owner has excepted from the rule. */
export function allowedOrigins(setting: string = process.env.HOMEWARD_SYNC_ALLOW ?? ''): string[] {
  return setting
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((text) => {
      if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).origin;
      const message =
        'HOMEWARD_SYNC_ALLOW must list origins such as http://portal.internal:8080, with commas between.';
      throw new Problem('bad_setting', message);
    });
}

function isPublic(address: string): boolean {
  const ip = ipaddr.parse(address);
  return ip.range() === 'unicast' && (ip.kind() === 'ipv4' || ip.match(GLOBAL_IPV6));
}

function refusal(url: URL, cause: string): Problem {
  const remedy = 'The owner can allow it with the setting HOMEWARD_SYNC_ALLOW.';
  return new Problem('address_refused', `${url.origin} ${cause}, so it is not fetched. ${remedy}`);
}

/** All that can be told from the address as written. Asked again for each redirect. */
export function checkAddress(url: URL, allowed: readonly string[]): void {
  if (url.username || url.password)
    throw new Problem('address_refused', 'An address with a user name or password in it is not fetched.');
  if (allowed.includes(url.origin) && /^https?:$/.test(url.protocol)) return;
  if (url.protocol !== 'https:') throw refusal(url, 'is not an HTTPS address');
  // URL has already turned every other spelling of an IP address into the usual one.
  const host = url.hostname.replace(/^\[|\]$/g, '');
  if (ipaddr.isValid(host) && !isPublic(host)) throw refusal(url, 'is not a public address');
}

/** Those of a name's DNS answers that may be connected to. */
export function connectable<T extends { address: string }>(
  url: URL,
  answers: readonly T[],
  allowed: readonly string[],
): T[] {
  const passed = answers.filter(({ address }) => allowed.includes(url.origin) || isPublic(address));
  if (passed.length === 0) throw refusal(url, 'does not lead to a public address');
  return passed;
}
