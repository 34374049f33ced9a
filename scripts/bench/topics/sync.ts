import { encodeBatch } from '@/lib/db/imports/staging';
import { syncShelter } from '@/lib/db/sync/sync-shelter';
import { realDataPath } from '@/lib/db/testing/real-data';
import { rowsWhere, takeRows } from '@/lib/domain/columns';
import { makeBatch, type Batch } from '@/lib/domain/history/batch';
import { feedDifference } from '@/lib/domain/history/feed-difference';
import { DEFAULT_SETTINGS } from '@/lib/domain/settings';
import { dayOf, isoDay, toDay } from '@/lib/domain/time';
import { loadPaths } from '@/lib/files/load-paths';
import { readFiles } from '@/lib/ingest/read-files';
import { AUSTIN, AUSTIN_DATASETS, austinAddresses } from '@/lib/sync/austin';
import { publishAustin, readAustinFolder } from '@/lib/sync/testing/austin-folder';
import { startStandIn, type StandIn } from '@/lib/sync/testing/stand-in';
import { withDatabase } from '../../cli/with-database';
import { type Figure, milliseconds, newDatabase } from '../topic';

const RUNS = 5;
const YEAR = 365;
const LATEST_PULL = realDataPath('data', 'austin-2025', 'pull-2026-06-19');
const LAST_DAY = toDay(2026, 6, 18);

/** The stand-in portal runs in this process, so its own work is counted too. Everything is on the embedded database. */
export async function run(scratch: string): Promise<Figure[]> {
  const portal = await startStandIn();
  const before = process.env;
  const { origin } = portal;
  process.env = {
    ...before,
    ...newDatabase(scratch),
    HOMEWARD_SYNC_ALLOW: origin,
    HOMEWARD_AUSTIN_PORTAL: origin,
  };
  try {
    publishAustin(portal, 'archive', realDataPath('data', 'austin-archive'));
    return [...(await withDatabase(() => firstDays(dayByDay(portal)))), await yearOfPayloads()];
  } finally {
    process.env = before;
    await portal.close();
  }
}

/** Austin's 2025 feeds as they would have stood on a day. The date is each row's second cell. */
function dayByDay(portal: StandIn): (day: number) => void {
  const texts = readAustinFolder(LATEST_PULL);
  return (day) => {
    const end = isoDay(day + 1);
    for (const kind of ['intakes', 'outcomes'] as const) {
      const [header, ...rows] = texts[kind].trimEnd().split('\n');
      portal.publish(
        AUSTIN_DATASETS[kind],
        [header, ...rows.filter((row) => row.split(',', 2)[1] < end)].join('\n'),
      );
    }
  };
}

async function secondsToSync(add?: string[]): Promise<number> {
  return (await milliseconds(() => syncShelter(AUSTIN, { actor: 'benchmark', add }))) / 1000;
}

async function lastDays(publishUpTo: (day: number) => void): Promise<number[]> {
  const seconds: number[] = [];
  for (let day = LAST_DAY - RUNS + 1; day <= LAST_DAY; day++) {
    publishUpTo(day);
    seconds.push(await secondsToSync());
  }
  return seconds;
}

async function firstDays(publishUpTo: (day: number) => void): Promise<Figure[]> {
  publishUpTo(LAST_DAY - RUNS);
  const first = await secondsToSync(austinAddresses());
  const daily = await lastDays(publishUpTo);
  return [
    { label: "First sync of Austin's four datasets", unit: 's', samples: [first] },
    { label: "A daily sync into Austin's full history", unit: 's', samples: daily, target: 2 },
    {
      label: 'A sync with nothing changed on the portal',
      unit: 'ms',
      samples: [1000 * (await secondsToSync())],
    },
  ];
}

/** The payloads alone, worked out with no database: a year of whole syncs would take many minutes. */
async function yearOfPayloads(): Promise<Figure> {
  const pulls = await readFiles(await loadPaths([LATEST_PULL]), { ...DEFAULT_SETTINGS, now: new Date() });
  const batches: Batch[] = [];
  for (let day = LAST_DAY - YEAR; day <= LAST_DAY; day++) {
    const files = pulls.flatMap((pull) => {
      const { at } = pull.records.numbers;
      const rows = rowsWhere(at.length, (row) => dayOf(at[row]) <= day);
      return feedDifference(batches, 'feed', { ...pull, records: takeRows(pull.records, rows) }) ?? [];
    });
    if (files.length > 0) batches.push(makeBatch(batches.length + 1, files, false));
  }
  let bytes = 0;
  for (const batch of batches.slice(1)) bytes += (await encodeBatch(batch, [])).length;
  return { label: "A year of Austin's daily syncs, as staged payloads", unit: 'MB', samples: [bytes / 1e6] };
}
