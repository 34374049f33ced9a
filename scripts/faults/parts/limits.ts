import assert from 'node:assert/strict';
import { rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { migrate } from '@/lib/db/migrate';
import type { Part } from '../part';
import { launch, refuses } from '../rig/launch';
import { rowsOf, startServer } from '../rig/server';
import { SLUG } from '../rig/shelter';
import { OVERSIZED } from './oversized-files';

/** The processor's time, which a busy machine doesn't stretch. Both count the command's own start. */
const MOST_SECONDS = 10;
/** Beyond the file itself, which is read whole. */
const MOST_MEGABYTES = 500;

const REPORT_USE = `process.on('exit', () => console.error('used', JSON.stringify(process.resourceUsage())))`;
const CAPPED = {
  NODE_OPTIONS: `--max-old-space-size=${MOST_MEGABYTES} --import=data:text/javascript,${encodeURIComponent(REPORT_USE)}`,
};

export const limits: Part = async function* ({ database: kind, quick, scratch }) {
  const server = await startServer(kind, scratch);
  try {
    const database = await server.create();
    const files = OVERSIZED.filter(({ large }) => !(quick && large));
    const [seconds, megabytes]: number[][] = [[], []];
    await database.visit(async (url) => {
      await migrate(url);
      for (const { what, write, refusal, large } of files) {
        const file = path.join(scratch, what.replaceAll(' ', '-'));
        write(file);
        const { stderr } = await refuses(
          launch(['import', file, '--shelter', SLUG], database, CAPPED),
          refusal,
        );
        const used: NodeJS.ResourceUsage = JSON.parse(/^used (.*)/m.exec(stderr)?.[1] ?? '');
        const time = (used.userCPUTime + used.systemCPUTime) / 1e6;
        const memory = (used.maxRSS * 1024 - (large ? statSync(file).size : 0)) / 1e6;
        assert.ok(time < MOST_SECONDS && memory < MOST_MEGABYTES, `${what}: ${time} s and ${memory} MB`);
        seconds.push(time);
        megabytes.push(memory);
        rmSync(file, { recursive: true });
      }
      assert.deepEqual(await rowsOf(url, 'SELECT FROM homeward.shelter'), []);
    });
    const most = `${Math.max(...seconds).toFixed(1)} s of processor time and ${Math.round(Math.max(...megabytes))} MB`;
    yield [
      'Files past a limit, and archives that swell',
      `${files.length} refused by name, in at most ${most}`,
    ];
  } finally {
    await server.cluster?.remove();
  }
};
