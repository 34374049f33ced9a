import { db } from '@/lib/db/client';
import { syncShelter } from '@/lib/db/sync/sync-shelter';
import { realDataPath } from '@/lib/db/testing/real-data';
import { isoDay, toDay } from '@/lib/domain/time';
import { AUSTIN, AUSTIN_DATASETS, austinAddresses } from '@/lib/sync/austin';
import { publishAustin, readAustinFolder } from '@/lib/sync/testing/austin-folder';
import { startStandIn, type StandIn } from '@/lib/sync/testing/stand-in';
import { withDatabase } from '../../cli/with-database';
import { type Figure, milliseconds, newDatabase } from '../topic';

const RUNS = 5;
const YEAR = 365;
const LAST_DAY = toDay(2026, 6, 18);

/** The stand-in portal runs in this process, so its own work is counted too. Everything is on the embedded database. */
export async function run(scratch: string): Promise<Figure[]> {
  const portal = await startStandIn();
  const before = process.env;
  const switchTo = (database: Record<string, string>): void => {
    process.env = {
      ...before,
      ...database,
      HOMEWARD_SYNC_ALLOW: portal.origin,
      HOMEWARD_AUSTIN_PORTAL: portal.origin,
    };
  };
  try {
    publishAustin(portal, 'archive', realDataPath('data', 'austin-archive'));
    const publishUpTo = dayByDay(portal);
    switchTo(newDatabase(scratch));
    const fresh = await withDatabase(() => firstDays(publishUpTo));
    switchTo(newDatabase(scratch));
    return [...fresh, ...(await withDatabase(() => afterAYear(portal, publishUpTo)))];
  } finally {
    process.env = before;
    await portal.close();
  }
}

/** Austin's 2025 feeds as they would have stood on a day. The date is each row's second cell. */
function dayByDay(portal: StandIn): (day: number) => void {
  const texts = readAustinFolder(realDataPath('data', 'austin-2025', 'pull-2026-06-19'));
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

/** The archive joins last, which spares a year of syncs from carrying it. */
async function afterAYear(portal: StandIn, publishUpTo: (day: number) => void): Promise<Figure[]> {
  const current = [AUSTIN_DATASETS.intakes, AUSTIN_DATASETS.outcomes].map(portal.addressOf);
  for (let day = LAST_DAY - RUNS - YEAR; day <= LAST_DAY - RUNS; day++) {
    publishUpTo(day);
    await secondsToSync(current);
  }
  const [{ bytes }] = await db().$queryRaw<{ bytes: number }[]>`
    SELECT sum(length(payload) + pg_column_size(report))::integer AS bytes FROM homeward.staged_import WHERE number > 1`;
  await secondsToSync(austinAddresses());
  return [
    {
      label: 'A daily sync after a year of them',
      unit: 's',
      samples: await lastDays(publishUpTo),
      target: 2,
    },
    { label: 'What that year of syncs added to staging', unit: 'MB', samples: [bytes / 1e6] },
  ];
}
