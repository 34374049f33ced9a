import { readListRequest } from '@/lib/animals/list-request';
import { listSheet } from '@/lib/animals/list-sheet';
import { listStays } from '@/lib/animals/stay-list';
import { authorize } from '@/lib/auth/guard';
import { loadSnapshot } from '@/lib/db/snapshots';
import { downloadResponse } from '@/lib/export/download-response';
import { respond } from '@/lib/http/respond';
import { readChoice } from '@/lib/views/context';

const FORMATS = [
  ['csv', 'CSV'],
  ['xlsx', 'Excel'],
] as const;

export function GET(request: Request, route: { params: Promise<{ slug: string }> }): Promise<Response> {
  return respond(async () => {
    const { shelter } = await authorize((await route.params).slug, 'rows', request);
    const { searchParams } = new URL(request.url);
    const format = readChoice(searchParams, 'format', 'Format', FORMATS).value;
    const asked = readListRequest(searchParams);
    const list = listStays(await loadSnapshot(shelter), asked);
    return downloadResponse(listSheet(list, shelter, format), asked.query.measures[0], format);
  });
}
