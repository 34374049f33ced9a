import ipaddr from 'ipaddr.js';
import { servedOverHttps } from './origin';

export const UNKNOWN_NETWORK = 'unknown';

/**
 * Where a request came from. Homeward itself speaks plain HTTP, so over HTTPS a proxy stands in front, and the
 * last forwarded address is that proxy's word. With no proxy a client could write any, so none is believed.
 */
export function networkOf(headers: Headers): string {
  const last = headers.get('x-forwarded-for')?.split(',').at(-1)?.trim() ?? '';
  if (!servedOverHttps() || !ipaddr.isValid(last)) return UNKNOWN_NETWORK;
  const address = ipaddr.process(last);
  // One subscriber can have every IPv6 address that shares the first 48 bits.
  return 'parts' in address ? address.parts.slice(0, 3).join(':') : address.toString();
}
