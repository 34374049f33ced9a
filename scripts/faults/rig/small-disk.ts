import { spawnSync } from 'node:child_process';
import { appendFileSync, chmodSync, mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { errorCode } from '@/lib/log/log';

export interface SmallDisk {
  fill(): void;
  makeRoom(): void;
  unmount(): void;
}

/** Puts a small file system in memory at `folder`. That takes root on Linux: otherwise it is a plain folder, and null. */
export function mountSmallDisk(folder: string): SmallDisk | null {
  mkdirSync(folder);
  chmodSync(folder, 0o1777);
  if (
    spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=400m,mode=1777', 'homeward-faults', folder]).status !== 0
  )
    return null;
  const ballast = path.join(folder, 'ballast');
  return {
    fill() {
      try {
        for (const bytes = Buffer.alloc(1 << 20); ;) appendFileSync(ballast, bytes);
      } catch (error) {
        if (errorCode(error) !== 'ENOSPC') throw error;
      }
    },
    makeRoom: () => rmSync(ballast),
    unmount: () => void spawnSync('umount', ['--lazy', folder]),
  };
}
