import { databaseOutage } from '@/lib/db/failure';
import { isProblem } from '@/lib/domain/problem';
import { logError } from '@/lib/log/log';

const UNSHARED = 'private, no-store';

function errorResponse(code: string, message: string, status: number): Response {
  const challenge = code === 'invalid_token' && { 'WWW-Authenticate': 'Bearer error="invalid_token"' };
  const headers = { 'Cache-Control': UNSHARED, ...challenge };
  return Response.json({ error: { code, message } }, { status, headers });
}

/** Runs a route handler. Anything but a `Response` is sent as JSON, and every failure has one shape. */
export async function respond(handle: () => Promise<unknown>): Promise<Response> {
  try {
    const result = await handle();
    const response = result instanceof Response ? result : Response.json(result);
    if (!response.headers.has('Cache-Control')) response.headers.set('Cache-Control', UNSHARED);
    return response;
  } catch (error) {
    if (isProblem(error)) return errorResponse(error.code, error.message, error.status);
    logError('request.failed', error);
    // The cause is for the log: a stranger may be the one asking.
    const outage = databaseOutage(error);
    if (outage)
      return errorResponse(
        outage.code,
        'The database is not answering. Try again in a moment.',
        outage.status,
      );
    return errorResponse('internal', 'Something went wrong on the server. Try again in a moment.', 500);
  }
}
