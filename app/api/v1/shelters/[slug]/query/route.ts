import { answerJson } from '@/lib/analytics/answer-json';
import { parseQuery } from '@/lib/analytics/query-url';
import { runQuery } from '@/lib/analytics/run-query';
import { authorize } from '@/lib/auth/guard';
import { loadSnapshot } from '@/lib/db/snapshots';
import { respond } from '@/lib/http/respond';

export function GET(request: Request, { params }: { params: Promise<{ slug: string }> }): Promise<Response> {
  return respond(async () => {
    const { shelter } = await authorize((await params).slug, 'figures', request);
    const query = parseQuery(new URL(request.url).searchParams);
    return answerJson(runQuery(await loadSnapshot(shelter), query), query.measures);
  });
}
