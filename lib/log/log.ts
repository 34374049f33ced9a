import { isProblem } from '@/lib/domain/problem';

/** Counts, names of things and codes. Never a secret, an address with a token, or a value from a row. */
export type LogFields = Record<string, string | number | boolean | undefined>;

/** Writes one line of JSON to standard error, which leaves standard output to a command's answer. */
export function log(level: 'info' | 'warn' | 'error', event: string, fields: LogFields = {}): void {
  process.stderr.write(`${JSON.stringify({ time: new Date().toISOString(), level, event, ...fields })}\n`);
}

export function logError(event: string, error: unknown, fields: LogFields = {}): void {
  log(isProblem(error) ? 'warn' : 'error', event, { ...fields, ...errorFields(error) });
}

/** An error's kind and place. Its message is left out: databases and parsers quote the values they refuse. */
export function errorFields(error: unknown): LogFields {
  if (!(error instanceof Error)) return { error: typeof error };
  const frames = (error.stack ?? '').replace(error.message, '').split('\n');
  return {
    error: error.name,
    code: errorCode(error),
    cause: errorCode(error.cause),
    stack: frames
      .filter((line) => /^\s+at /.test(line))
      .map((line) => line.trim())
      .join(' '),
  };
}

/** The `code` that Node, PostgreSQL, Prisma and Homeward each put on their errors. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}
