#!/usr/bin/env node
import { existsSync } from 'node:fs';

if (existsSync(new URL('checkout', import.meta.url))) {
  const { install } = await import('./checkout/install.js');
  const { bundleCli, generate } = await import('./checkout/steps.js');
  // Each step returns at once unless its sources have changed.
  await install();
  await generate();
  await bundleCli();
  await import('../dist/cli/main.js');
} else {
  await import('../dist/package/cli/main.js');
}
