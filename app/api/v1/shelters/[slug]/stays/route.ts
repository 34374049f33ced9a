import { answerStays } from '@/lib/api/stays-answer';
import { authorizeApi } from '@/lib/auth/api-access';
import { loadSnapshot } from '@/lib/db/snapshots';
import { respond } from '@/lib/http/respond';

export function GET(request: Request, { params }: { params: Promise<{ slug: string }> }): Promise<Response> {
  return respond(async () => {
    const { shelter } = await authorizeApi((await params).slug, 'rows', request);
    return answerStays(request, shelter, await loadSnapshot(shelter));
  });
}
