#!/usr/bin/env node
import { existsSync } from 'node:fs';

// A checkout compiles what has changed. A package comes compiled, and has no such folder.
const steps = new URL('checkout/steps.js', import.meta.url);
if (existsSync(steps)) {
  const { prepareCommand } = await import(steps.href);
  await prepareCommand(process.argv[2]);
}

await import('../dist/cli/main.js');
