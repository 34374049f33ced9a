import { authorize } from '@/lib/auth/guard';
import { requireNotebook } from '@/lib/db/notebooks/read';
import { fileName } from '@/lib/export/sheet';
import { respond } from '@/lib/http/respond';
import { notebookFile } from '@/lib/notebooks/notebook-file';
import { rightToOpen } from '@/lib/notebooks/powers';

export function GET(
  request: Request,
  { params }: { params: Promise<{ slug: string; id: string }> },
): Promise<Response> {
  return respond(async () => {
    const { slug, id } = await params;
    const access = await authorize(slug, rightToOpen(id), request);
    const notebook = await requireNotebook(access, id);
    return new Response(notebookFile(notebook), {
      headers: {
        'Content-Type': 'application/json; charset=utf-8',
        'Content-Disposition': `attachment; filename="${fileName(access.shelter, notebook.title, 'json')}"`,
        'Cache-Control': 'private, no-store',
      },
    });
  });
}
