import assert from 'node:assert/strict';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { checkBackup, rebuildAsBackedUp } from '@/lib/db/backup/restore';
import { withConnection } from '@/lib/db/connection';
import { migrate } from '@/lib/db/migrate';
import { storedFiles, storedVersions } from '@/lib/db/testing/stored';
import type { Part, Run } from '../part';
import { launch, type Launched, succeeds } from '../rig/launch';
import { type Database, rowsOf, type Server, startServer } from '../rig/server';
import { importOf, SLUG, withFirstBatch } from '../rig/shelter';
import { SERVING, START, startSite } from '../rig/site';
import { readState, type State } from '../rig/state';
import {
  countedBy,
  FIRED,
  type Point,
  pointsAtCommit,
  pointsInside,
  type Stretch,
  tripwire,
} from '../rig/trip';

type Side = 'before' | 'after';

/** Any command migrates first, and rebuilds what is outdated. This one changes nothing else. */
const MIGRATE = ['user', 'list'];

/** Runs the command to its end, which for a server is once it serves. */
function launchToEnd(args: string[], database: Database, settings: Record<string, string>): Launched {
  const command = launch(args, database, settings);
  if (args === START) void command.prints(SERVING).then(() => command.signal('SIGTERM'));
  return command;
}

/** A kill counts only if it lands. Where a run has fewer steps than the counted one had, it is tried earlier. */
async function killed(args: string[], prepare: () => Promise<Database>, point: Point): Promise<Database> {
  const database = await prepare();
  const { stderr } = await launchToEnd(args, database, tripwire({ ...point, action: 'kill' })).ended;
  if (FIRED.test(stderr)) return database;
  assert.ok(point.step > 0, `The command never reached ${JSON.stringify(point)}: ${stderr}`);
  await database.remove();
  return killed(args, prepare, { ...point, step: point.step >> 1 });
}

async function killEach(
  { quick, chance }: Run,
  stretches: Stretch[],
  fromStart: boolean,
  trial: (point: Point) => Promise<Side>,
): Promise<string> {
  const points = [
    ...pointsInside(stretches, quick ? 1 : 14, chance, { fromStart }),
    ...pointsAtCommit(stretches, quick ? 1 : 6, chance),
  ];
  const sides = { before: 0, after: 0 };
  for (const point of points) {
    const side = await trial(point).catch((cause: unknown) => {
      throw new Error(`After a kill at ${JSON.stringify(point)} of ${JSON.stringify(stretches)}`, { cause });
    });
    sides[side]++;
  }
  return `${points.length} kills: ${sides.before} wholly before, ${sides.after} wholly after`;
}

/** Made again, in a transaction of its own, by whichever command reads it next. */
function withoutCache({ relations, tables: { snapshot, ...tables } }: State): State {
  return { relations, tables };
}

/** A migration lands before the rebuilds that follow it, each of which is a change of its own. */
async function onlyMigrated(start: Database): Promise<State> {
  const database = await start.copy();
  const state = await database.visit(async (url) => {
    await migrate(url);
    return readState(url);
  });
  await database.remove();
  return state;
}

/** Every table must be as it was before or as it is after. If before, the same command must then do the work. */
async function killCommand(run: Run, start: Database, args: string[]): Promise<string> {
  const before = await start.visit(readState);
  const finished = await start.copy();
  const counted = await countedBy(launch(args, finished, tripwire()));
  const after = await finished.visit(readState);
  assert.notDeepEqual(after, before);
  await finished.remove();
  const migrates = args === MIGRATE;
  const landed = migrates ? await onlyMigrated(start) : after;
  const stretches = migrates
    ? counted.slice(0, counted.findIndex((each) => each.after === 'COMMIT') + 1)
    : counted;

  return killEach(run, stretches, false, async (point) => {
    const database = await killed(args, start.copy, point);
    const side = await database.visit(async (url): Promise<Side> => {
      const found = await readState(url);
      const undone = isDeepStrictEqual(found, before);
      if (!undone && !isDeepStrictEqual(found, after))
        assert.deepEqual(withoutCache(found), withoutCache(landed));
      if (undone || migrates) await succeeds(launch(args, database));
      assert.deepEqual(await readState(url), after);
      return undone ? 'before' : 'after';
    });
    await database.remove();
    return side;
  });
}

/** Nothing is looked at until Homeward has started again by itself. It must then hold what an unbroken start makes. */
async function killFirstStart(run: Run, server: Server): Promise<string> {
  const finished = await server.create();
  const stretches = await countedBy(launchToEnd(START, finished, tripwire()));
  const after = await finished.visit(readState);

  return killEach(run, stretches, true, async (point) => {
    const database = await killed(START, server.create, point);
    const killedAt = new Date();
    const site = await startSite(database);
    const { rows } = await site.query('sample', 'measure=stays');
    assert.deepEqual(rows, [{ stays: after.tables.fact_stay.rows }]);
    const loadedSince = await database.visit(async (url) => {
      assert.deepEqual(await readState(url), after);
      return rowsOf(url, 'SELECT FROM homeward.staged_import WHERE created_at > $1', [killedAt]);
    });
    await site.stop();
    await database.remove();
    return loadedSince.length > 0 ? 'before' : 'after';
  });
}

async function asFirstReleased(server: Server): Promise<Database> {
  const database = await server.create();
  const backup = await checkBackup(storedFiles(storedVersions()[0]).backup);
  await database.visit((url) => withConnection(url, (client) => rebuildAsBackedUp(client, backup)));
  return database;
}

export const kills: Part = async function* (run) {
  const { scratch } = run;
  const server = await startServer(run.database, scratch);
  try {
    const database = await withFirstBatch(server, scratch, 3_000);
    const backup = path.join(scratch, 'backup.tar.gz');
    await succeeds(launch(['backup', backup], database));
    const secondImport = importOf(scratch, 1, 6_000);
    yield ['Killed in an import', await killCommand(run, database, secondImport)];
    await succeeds(launch(secondImport, database));
    yield ['Killed in an undo', await killCommand(run, database, ['undo', '--shelter', SLUG, '1'])];
    yield ['Killed in a restore', await killCommand(run, database, ['restore', backup, '--replace'])];
    yield ['Killed in a migration', await killCommand(run, await asFirstReleased(server), MIGRATE)];
    yield ['Killed in the first start', await killFirstStart(run, server)];
  } finally {
    await server.cluster?.remove();
  }
};
