import { readFileSync } from 'node:fs';
import { freePort } from '@/lib/db/testing/cluster';
import { type Sandboxed, startSandboxed } from '../testing/sandbox';

export interface Instance extends Sandboxed {
  port: number;
  peakMegabytes(): number;
}

/** The built server in `folder`, with no launcher and nowhere to write, not even /tmp. */
export async function startInstance(folder: string, settings: Record<string, string>): Promise<Instance> {
  const port = await freePort();
  const server = await startSandboxed([process.execPath, 'server.js'], {
    cwd: folder,
    env: { ...settings, HOSTNAME: '127.0.0.1', PORT: String(port) },
  });
  await server.prints(/Ready/);
  const status = (): string => readFileSync(`/proc/${server.pid}/status`, 'utf8');
  return {
    ...server,
    port,
    peakMegabytes: () => Math.round(Number(/VmHWM:\s*(\d+)/.exec(status())?.[1]) / 1024),
  };
}
