import type { z } from 'zod';
import { databaseOutage } from '@/lib/db/failure';
import { isProblem, Problem } from '@/lib/domain/problem';
import { logError } from '@/lib/log/log';
import type { FormState } from './form-state';

/** Returns a Problem instead of throwing it: in production, Next hides the message of whatever an action throws. */
export async function answerForm<Value = never>(
  work: () => Promise<FormState<Value>>,
): Promise<FormState<Value>> {
  try {
    return await work();
  } catch (error) {
    if (isProblem(error)) return { error: error.message, code: error.code };
    const outage = databaseOutage(error);
    if (!outage) throw error;
    logError('form.failed', error);
    return { error: outage.message, code: outage.code };
  }
}

export function readInput<Schema extends z.ZodType>(input: unknown, schema: Schema): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  throw new Problem('invalid_input', result.error.issues[0]?.message ?? 'Check what you entered.');
}

export function readForm<Schema extends z.ZodType>(form: FormData, schema: Schema): z.output<Schema> {
  return readInput(Object.fromEntries(form), schema);
}

/** Read apart from the rest, because rights are checked before anything is validated. */
export function readSlug(form: FormData): string {
  const slug = form.get('slug');
  return typeof slug === 'string' ? slug : '';
}
