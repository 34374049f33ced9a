/** What is wrong with the headers of an answer from a page, a route or a server action. */
export function headerFaults({ headers }: Response): string[] {
  const caching = headers.get('cache-control') ?? '';
  const policy = headers.get('content-security-policy') ?? '';
  const forCaches = [...headers.keys()].filter((name) => /(cdn-cache|surrogate)-control$/.test(name));
  const checks = {
    [`a shared cache may keep it (${caching})`]:
      /\b(private|no-store)\b/.test(caching) && !/\b(public|s-maxage)\b/.test(caching) && !forCaches.length,
    'it has no content security policy': policy.includes("default-src 'none'"),
    'its policy lets any inline script run': !/script-src[^;]*'unsafe-(inline|eval)'/.test(policy),
    'another site may frame it': policy.includes("frame-ancestors 'none'"),
    'a browser may guess its type': headers.get('x-content-type-options') === 'nosniff',
  };
  return Object.entries(checks).flatMap(([fault, passed]) => (passed ? [] : [fault]));
}
