import { authorize } from '@/lib/auth/guard';
import { openUpload, previewUpload } from '@/lib/db/uploads/review';
import { requireUpload } from '@/lib/db/uploads/uploads';
import { respond } from '@/lib/http/respond';
import { rejectionsDownload } from '@/lib/upload/rejections-download';

export const maxDuration = 300;

export function GET(
  request: Request,
  { params }: { params: Promise<{ slug: string; id: string }> },
): Promise<Response> {
  return respond(async () => {
    const { slug, id } = await params;
    const { shelter } = await authorize(slug, 'admin', request);
    const { plan } = await previewUpload(
      await openUpload(shelter, await requireUpload(shelter, id, 'records')),
    );
    return rejectionsDownload(shelter, plan.rejections);
  });
}
