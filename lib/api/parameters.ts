import { z } from 'zod';
import { Problem } from '@/lib/domain/problem';

/** Reads the parameters that `schema` names, and gives the others back. */
export function takeParameters<Schema extends z.ZodObject>(
  request: Request,
  schema: Schema,
): [z.output<Schema>, URLSearchParams] {
  const others = new URL(request.url).searchParams;
  const given: Record<string, string> = {};
  for (const name of Object.keys(schema.shape)) {
    const values = new Set(others.getAll(name));
    if (values.size > 1) throw new Problem('invalid_query', `"${name}" is given twice. Give it once.`);
    for (const value of values) given[name] = value;
    others.delete(name);
  }
  const result = schema.safeParse(given);
  if (result.success) return [result.data, others];
  const [{ path, message }] = result.error.issues;
  const name = String(path[0]);
  throw new Problem('invalid_query', `"${given[name]}" is not a value of ${name}. ${message}`);
}

/** A misspelt option must not pass for one that was left out. */
export function refuseOthers(others: URLSearchParams, known: readonly string[]): void {
  const unknown = [...others.keys()].find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new Problem(
    'unknown_name',
    `"${unknown}" is not a known parameter. Use one of: ${known.join(', ')}.`,
  );
}

export function switchParameter(
  description: string,
): z.ZodOptional<z.ZodEnum<{ true: 'true'; false: 'false' }>> {
  return z.enum(['true', 'false'], 'Use true or false.').optional().describe(description);
}

export const formatParameter = z
  .enum(['json', 'csv'], 'Use json or csv.')
  .optional()
  .describe('JSON, unless this or the Accept header asks for CSV.');

export function wantsCsv(request: Request, format: 'json' | 'csv' | undefined): boolean {
  return format ? format === 'csv' : /^\s*text\/csv\b/i.test(request.headers.get('accept') ?? '');
}
