import { tableFile } from '@/lib/analysis/files';
import { FILE_KINDS, readTableRequest } from '@/lib/analysis/request';
import { authorize } from '@/lib/auth/guard';
import { loadAnalysisTable } from '@/lib/db/series/analysis';
import { streamedFile } from '@/lib/export/download-response';
import { fileName } from '@/lib/export/sheet';
import { respond } from '@/lib/http/respond';
import { readChoice } from '@/lib/views/context';

export const maxDuration = 300;

export function GET(request: Request, route: { params: Promise<{ slug: string }> }): Promise<Response> {
  return respond(async () => {
    const { searchParams } = new URL(request.url);
    const right = searchParams.get('per') === 'stay' ? 'rows' : 'figures';
    const { shelter } = await authorize((await route.params).slug, right, request);
    const asked = readTableRequest(searchParams);
    const format = readChoice(searchParams, 'format', 'Format', FILE_KINDS).value;
    const { extension, contentType, parts } = tableFile(await loadAnalysisTable(shelter, asked), format);
    const subject = `${asked.per}s ${format === 'dictionary' ? format : ''}`;
    return streamedFile(parts, fileName(shelter, subject, extension), contentType);
  });
}
