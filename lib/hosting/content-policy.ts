// The content security policies. next.config.ts reads this file, so it imports nothing.

function policy(directives: Record<string, string>): string {
  const strictest = { 'default-src': "'none'", 'base-uri': "'none'", 'frame-ancestors': "'none'" };
  return Object.entries({ ...strictest, ...directives })
    .map((directive) => directive.join(' '))
    .join('; ');
}

/** A page runs Homeward's own files and the inline scripts that carry this request's nonce, and reaches no other host. */
export function pagePolicy(nonce: string, development: boolean): string {
  return policy({
    // React rebuilds the server's stack traces with eval, in development only.
    'script-src': `'self' 'nonce-${nonce}'${development ? " 'unsafe-eval'" : ''}`,
    // Charts set style attributes, which can't carry a nonce. A style has nowhere to send anything.
    'style-src': "'self' 'unsafe-inline'",
    'img-src': "'self' blob: data:",
    'font-src': "'self'",
    'connect-src': "'self'",
    'worker-src': "'self'",
    'form-action': "'self'",
  });
}

/**
 * A worker obeys the policy that its own script was served with. This one runs other people's SQL, so it may compile
 * WebAssembly and read what its page hands it, but may not make a request, even to Homeward.
 */
export const SQL_WORKER_POLICY = policy({ 'script-src': "'wasm-unsafe-eval'", 'connect-src': 'blob:' });

/** An answer of the API or a script is never a document. */
export const DATA_POLICY = policy({});
