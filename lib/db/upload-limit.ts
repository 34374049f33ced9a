import { Problem } from '@/lib/domain/problem';
import { countOf } from '@/lib/format/numbers';
import { UPLOADS_PER_HOUR } from '@/lib/upload/limits';
import { takeAttempt } from './accounts/attempts';

/** Counts one upload to a shelter, from a form or the API, and refuses it past the hour's limit. */
export async function takeUpload(shelterId: number): Promise<void> {
  const wait = await takeAttempt({ key: `uploads:${shelterId}`, attempts: UPLOADS_PER_HOUR, minutes: 60 });
  if (wait === 0) return;
  const message = `This shelter has begun ${UPLOADS_PER_HOUR} uploads in an hour, which is the limit. Try again in ${countOf(wait, 'minute')}.`;
  throw new Problem('too_many_uploads', message, 429);
}
