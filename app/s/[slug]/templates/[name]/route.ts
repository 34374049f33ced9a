import { authorize } from '@/lib/auth/guard';
import { Problem } from '@/lib/domain/problem';
import { respond } from '@/lib/http/respond';
import { TEMPLATES } from '@/lib/ingest/templates';

export function GET(
  request: Request,
  { params }: { params: Promise<{ slug: string; name: string }> },
): Promise<Response> {
  return respond(async () => {
    const { slug, name } = await params;
    await authorize(slug, 'admin', request);
    const template = TEMPLATES.find(({ fileName }) => fileName === name);
    if (!template)
      throw new Problem('unknown_template', 'There is no such template. The upload page lists them.', 404);
    return new Response(template.csv, {
      headers: {
        'Content-Type': 'text/csv; charset=utf-8',
        'Content-Disposition': `attachment; filename="${template.fileName}"`,
      },
    });
  });
}
