import { type NextRequest, NextResponse } from 'next/server';
import { servedOverHttps } from '@/lib/auth/origin';
import { pagePolicy } from '@/lib/hosting/content-policy';
import { missingDatabase } from '@/lib/hosting/missing-database';

export function proxy(request: NextRequest): NextResponse {
  const policy = pagePolicy(btoa(crypto.randomUUID()), process.env.NODE_ENV === 'development');
  const headers = new Headers(request.headers);
  // Next reads the nonce from here, and puts it on its scripts.
  headers.set('content-security-policy', policy);
  // A layout is not told the address that was asked for, and signing in leads back to it.
  headers.set('x-homeward-path', request.nextUrl.pathname + request.nextUrl.search);

  const response = missingDatabase()
    ? NextResponse.rewrite(new URL('/unavailable', request.url), { request: { headers }, status: 503 })
    : NextResponse.next({ request: { headers } });
  response.headers.set('content-security-policy', policy);
  if (servedOverHttps()) response.headers.set('strict-transport-security', 'max-age=31536000');
  return response;
}

// Not the parts of an upload, whose bodies Next would hold in memory a second time.
export const config = {
  matcher: '/((?!api/|_next/static/|sql-engine/|icon\\.svg$|s/[^/]+/upload/[^/]+/parts$).*)',
};
