import type { NextConfig } from 'next';
import { DATA_POLICY, SQL_WORKER_POLICY } from './lib/hosting/content-policy';

/** By address. Pages get their policy from proxy.ts, since each has a nonce of its own. */
const HEADERS = {
  '/:path*': {
    'X-Content-Type-Options': 'nosniff',
    'X-Frame-Options': 'DENY',
    // Invitations carry a token in their address. `no-referrer` would also blank the Origin of a form.
    'Referrer-Policy': 'same-origin',
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Resource-Policy': 'same-origin',
    'Permissions-Policy': 'camera=(), geolocation=(), microphone=()',
  },
  '/api/:path*': { 'Content-Security-Policy': DATA_POLICY },
  '/s/:slug/upload/:id/parts': { 'Content-Security-Policy': DATA_POLICY },
  '/_next/static/:path*': { 'Content-Security-Policy': DATA_POLICY },
  '/sql-engine/:file': {
    'Content-Security-Policy': SQL_WORKER_POLICY,
    // Their names hold their hashes.
    'Cache-Control': 'public, max-age=31536000, immutable',
  },
};

const config: NextConfig = {
  // Vercel packs the functions itself.
  output: process.env.VERCEL ? undefined : 'standalone',
  // Or Next would take a lock file in a folder above for the root of a workspace.
  outputFileTracingRoot: process.cwd(),
  agentRules: false,
  // The server's own folder may be read-only.
  experimental: { agentUpgrade: false, isrFlushToDisk: false },
  poweredByHeader: false,
  // Keeps the scales that no chart uses out of the browser: see that module.
  turbopack: { resolveAlias: { 'victory-vendor/d3-scale': './components/charts/d3-scales.ts' } },
  devIndicators: false,
  // CI checks types; a first `npm start` shouldn't wait for that.
  typescript: { ignoreBuildErrors: true },
  allowedDevOrigins: ['127.0.0.1'],
  images: { unoptimized: true },
  // Only image optimising uses sharp, and its binary would tie the package to one system.
  outputFileTracingExcludes: { '*': ['node_modules/{sharp,@img}/**'] },
  headers: async () =>
    Object.entries(HEADERS).map(([source, headers]) => ({
      source,
      headers: Object.entries(headers).map(([key, value]) => ({ key, value })),
    })),
};

export default config;
