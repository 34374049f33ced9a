import { authorize } from '@/lib/auth/guard';
import { loadSnapshot } from '@/lib/db/snapshots';
import { downloadResponse } from '@/lib/export/download-response';
import { respond } from '@/lib/http/respond';
import { countMatrix } from '@/lib/reports/matrix/matrix';
import { MATRIX_TITLE, matrixSheet } from '@/lib/reports/matrix/words';
import { choosePeriod } from '@/lib/reports/period';
import { readChoice } from '@/lib/views/context';

export function GET(request: Request, { params }: { params: Promise<{ slug: string }> }): Promise<Response> {
  return respond(async () => {
    const { shelter } = await authorize((await params).slug, 'figures', request);
    const { searchParams } = new URL(request.url);
    const format = readChoice(searchParams, 'format', 'Format', [
      ['csv', 'CSV'],
      ['xlsx', 'Excel'],
    ]);
    const snapshot = await loadSnapshot(shelter);
    const period = choosePeriod(searchParams, snapshot);
    const sheet = matrixSheet(snapshot, period, countMatrix(snapshot, period.span), shelter);
    return downloadResponse(sheet, `${MATRIX_TITLE} ${period.key}`, format.value);
  });
}
