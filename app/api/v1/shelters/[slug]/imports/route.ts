import { postImport } from '@/lib/api/post-import';
import { respond } from '@/lib/http/respond';

export function POST(request: Request, { params }: { params: Promise<{ slug: string }> }): Promise<Response> {
  return respond(async () => postImport((await params).slug, request));
}
