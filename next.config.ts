import type { NextConfig } from 'next';

const config: NextConfig = {
  output: 'standalone',
  agentRules: false,
  poweredByHeader: false,
  devIndicators: false,
  // CI checks types; a first `npm start` shouldn't wait for that.
  typescript: { ignoreBuildErrors: true },
  allowedDevOrigins: ['127.0.0.1'],
  images: { unoptimized: true },
};

export default config;
