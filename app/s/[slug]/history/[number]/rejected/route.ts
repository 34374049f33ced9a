import { z } from 'zod';
import { authorize } from '@/lib/auth/guard';
import { loadRejections } from '@/lib/db/imports/staging';
import { readInput } from '@/lib/forms/answer-form';
import { respond } from '@/lib/http/respond';
import { rejectionsDownload } from '@/lib/upload/rejections-download';

export function GET(
  request: Request,
  { params }: { params: Promise<{ slug: string; number: string }> },
): Promise<Response> {
  return respond(async () => {
    const { slug, number } = await params;
    const { shelter } = await authorize(slug, 'admin', request);
    return rejectionsDownload(
      shelter,
      await loadRejections(shelter.id, readInput(Number(number), z.int32())),
    );
  });
}
