import { log, logError } from './log';

/**
 * Sends what libraries print as errors and warnings through the log. Next prints a failed request's error whole,
 * and its message may quote a row.
 */
export function captureConsole(): void {
  for (const level of ['error', 'warn'] as const) {
    console[level] = (...parts: unknown[]): void => {
      const error = parts.find((part) => part instanceof Error);
      // The error page shows the digest, so that its reader can find this line.
      if (error)
        logError('server.error', error, { digest: 'digest' in error ? String(error.digest) : undefined });
      else log(level, 'server.message', { text: parts.filter((part) => typeof part === 'string').join(' ') });
    };
  }
}
