import { syncAllInTime } from '@/lib/db/sync/daily';
import { respond } from '@/lib/http/respond';
import { checkCronSecret } from '@/lib/sync/cron-secret';

export const maxDuration = 300;

/** Vercel Cron can only GET. No cookie opens this, so no page can make a browser set it off. */
export function GET(request: Request): Promise<Response> {
  return respond(async () => {
    checkCronSecret(request.headers.get('authorization'), process.env.CRON_SECRET);
    return { shelters: await syncAllInTime() };
  });
}
