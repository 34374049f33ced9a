import { authorize } from '@/lib/auth/guard';
import { loadSeries } from '@/lib/db/series/load-series';
import { loadSnapshot } from '@/lib/db/snapshots';
import { respond } from '@/lib/http/respond';
import { sqlTables } from '@/lib/notebooks/sql-tables';

/** The rows that SQL cells run on. It takes no SQL: that never reaches the server to be run. */
export function GET(request: Request, { params }: { params: Promise<{ slug: string }> }): Promise<Response> {
  return respond(async () => {
    const { shelter } = await authorize((await params).slug, 'rows', request);
    const [snapshot, series] = await Promise.all([loadSnapshot(shelter), loadSeries(shelter)]);
    return sqlTables(shelter, snapshot, series);
  });
}
