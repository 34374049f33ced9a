import { z } from 'zod';
import { authorize } from '@/lib/auth/guard';
import { storePart } from '@/lib/db/uploads/parts';
import { requireUpload } from '@/lib/db/uploads/uploads';
import { readInput } from '@/lib/forms/answer-form';
import { respond } from '@/lib/http/respond';
import { MAX_COMPRESSED_PART_BYTES } from '@/lib/upload/parts';
import { readBody } from '@/lib/upload/read-body';

const placeSchema = z.object({ file: z.coerce.number().int(), part: z.coerce.number().int() });

export function PUT(
  request: Request,
  { params }: { params: Promise<{ slug: string; id: string }> },
): Promise<Response> {
  return respond(async () => {
    const { slug, id } = await params;
    const { shelter } = await authorize(slug, 'admin', request);
    const place = readInput(Object.fromEntries(new URL(request.url).searchParams), placeSchema);
    await storePart(
      await requireUpload(shelter, id),
      place,
      await readBody(request, MAX_COMPRESSED_PART_BYTES),
    );
    return place;
  });
}
