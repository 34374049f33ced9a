#!/usr/bin/env node
import { install } from './checkout/install.js';
import { bundleCli, generate } from './checkout/steps.js';

// Each step returns at once unless its sources have changed.
await install();
await generate();
await bundleCli();

await import('../dist/cli/main.js');
