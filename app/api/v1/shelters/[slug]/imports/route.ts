import { postImport } from '@/lib/api/post-import';
import { authorizeApi } from '@/lib/auth/api-access';
import { respond } from '@/lib/http/respond';

export function POST(request: Request, { params }: { params: Promise<{ slug: string }> }): Promise<Response> {
  return respond(async () => postImport(request, await authorizeApi((await params).slug, 'import', request)));
}
