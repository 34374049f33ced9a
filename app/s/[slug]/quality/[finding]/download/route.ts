import { authorize } from '@/lib/auth/guard';
import { countListed, loadListed } from '@/lib/db/quality';
import { Problem } from '@/lib/domain/problem';
import { downloadResponse } from '@/lib/export/download-response';
import { respond } from '@/lib/http/respond';
import { recordSheet } from '@/lib/quality/list-sheet';
import { LIST_NAMES, listNamed, rightToList } from '@/lib/quality/record-lists';

export const maxDuration = 300;

export function GET(
  request: Request,
  route: { params: Promise<{ slug: string; finding: string }> },
): Promise<Response> {
  return respond(async () => {
    const { slug, finding } = await route.params;
    const name = listNamed(finding);
    const { shelter, can } = await authorize(slug, rightToList(name), request);
    if (!name)
      throw new Problem('not_found', `There is no such list. Use one of: ${LIST_NAMES.join(', ')}.`, 404);
    const end = await countListed(shelter, name);
    const rows = await loadListed(shelter, name, { start: 0, end, withFileNames: can.member });
    return downloadResponse(recordSheet(name, rows, shelter), name, 'csv');
  });
}
