import { checkDatabase } from '@/lib/db/health';
import { isProblem } from '@/lib/domain/problem';
import { logError } from '@/lib/log/log';

export const dynamic = 'force-dynamic';

const headers = { 'cache-control': 'no-store' };

export async function GET(): Promise<Response> {
  try {
    await checkDatabase();
    return Response.json({ status: 'ok' }, { headers });
  } catch (cause) {
    logError('health.failed', cause);
    const error = isProblem(cause)
      ? { code: cause.code, message: cause.message }
      : { code: 'database_unreachable', message: 'The database does not answer.' };
    return Response.json({ error }, { status: 503, headers });
  }
}
