import { OPENAPI } from '@/lib/api/openapi';
import { respond } from '@/lib/http/respond';

export function GET(): Promise<Response> {
  return respond(async () => OPENAPI);
}
