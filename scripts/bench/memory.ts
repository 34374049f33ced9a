import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { runHomeward } from '../cli/run-homeward';
import type { Settings } from './stage';
import { milliseconds } from './topic';

function preloading(script: string): Settings {
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(script)}` };
}

/** A whole command, from launch to exit. The embedded database runs in its process, and so counts too. */
export async function measureCommand(
  args: string[],
  settings: Settings,
): Promise<{ seconds: number; peakMegabytes: number }> {
  const report = preloading(
    `process.on('exit', () => console.error('peak KiB', process.resourceUsage().maxRSS))`,
  );
  let stderr = '';
  const elapsed = await milliseconds(
    async () => ({ stderr } = await runHomeward(args, { ...settings, ...report })),
  );
  return { seconds: elapsed / 1000, peakMegabytes: (Number(stderr.split('peak KiB').at(-1)) * 1024) / 1e6 };
}

/** With these settings, each of a server's processes notes its resident memory every second. */
export function watchMemory(scratch: string): { settings: Settings; megabytes: () => number } {
  const folder = mkdtempSync(path.join(scratch, 'memory-'));
  const settings = preloading(`
    import fs from 'node:fs';
    const file = ${JSON.stringify(folder)} + '/' + process.pid;
    setInterval(() => fs.appendFileSync(file, ' ' + process.memoryUsage.rss()), 1000).unref();`);
  const latest = (name: string): number =>
    Number(readFileSync(path.join(folder, name), 'utf8').split(' ').at(-1));
  return {
    settings,
    megabytes: () => readdirSync(folder).reduce((sum, name) => sum + latest(name), 0) / 1e6,
  };
}
