import { type NextRequest, NextResponse } from 'next/server';

/** Tells a layout the address that was asked for, so that signing in can lead back to it. */
export function proxy(request: NextRequest): NextResponse {
  const headers = new Headers(request.headers);
  headers.set('x-homeward-path', request.nextUrl.pathname + request.nextUrl.search);
  return NextResponse.next({ request: { headers } });
}

// Not the parts of an upload, whose bodies Next would hold in memory a second time.
export const config = { matcher: '/((?!api/|_next/|s/[^/]+/upload/[^/]+/parts).*)' };
