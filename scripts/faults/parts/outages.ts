import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import pRetry from 'p-retry';
import { withConnection } from '@/lib/db/connection';
import type { Part, Run } from '../part';
import { launch, refuses, succeeds } from '../rig/launch';
import { type Server, startServer } from '../rig/server';
import { importOf, SLUG, withFirstBatch } from '../rig/shelter';
import { type Reply, startSite } from '../rig/site';
import { mountSmallDisk, type SmallDisk } from '../rig/small-disk';
import { readState } from '../rig/state';
import { countedBy, FIRED, type Point, pointsInside, type Trip, tripwire } from '../rig/trip';

const [FIRST, SECOND] = [3_000, 6_000];
const CLEAR_ERROR = /The database failed \(.+\)\. A change is stored whole or not at all/;

interface Outage {
  action: Trip['action'];
  begin?(): unknown;
  end?(): unknown;
}

async function* underOutages(run: Run, server: Server, disk: SmallDisk | null): ReturnType<Part> {
  const { quick, chance, scratch } = run;
  const database = await withFirstBatch(server, scratch, FIRST);
  let site = await startSite(database);
  const stays = (): Promise<Reply> => site.query(SLUG, 'measure=stays');
  const undo = (): Promise<string> => succeeds(launch(['undo', '--shelter', SLUG], database));
  const secondImport = importOf(scratch, 1, SECOND);
  const stretches = await countedBy(launch(secondImport, database, tripwire()));
  await undo();

  /** Whether it serves. The two answers may fall on either side of a change, but not again and again. */
  const healthIsTrue = (): Promise<boolean> =>
    pRetry(
      async () => {
        const [health, reply] = await Promise.all([site.health(), stays()]);
        assert.equal(health.status, reply.status);
        assert.ok([0, 200, 503].includes(health.status));
        return health.status === 200;
      },
      { retries: 2, minTimeout: 200 },
    );
  const recovers = (count: number): Promise<void> =>
    pRetry(async () => assert.deepEqual(await stays(), { status: 200, rows: [{ stays: count }] }), {
      retries: 8,
      minTimeout: 100,
    });

  /** Says whether the import failed, and whether the site served meanwhile. */
  async function trial(point: Point, { action, begin, end }: Outage): Promise<[boolean, boolean]> {
    const before = await database.visit(readState);
    const command = launch(secondImport, database, tripwire({ ...point, action }));
    assert.ok(await command.prints(FIRED), `The import never reached ${JSON.stringify(point)}`);
    await begin?.();
    command.signal('SIGCONT');
    // Late in an import, a full disk may have all the room that is still needed.
    const failed = (await command.ended).code !== 0;
    if (failed) await refuses(command, CLEAR_ERROR);
    const served = await healthIsTrue();
    await end?.();
    await recovers(failed ? FIRST : FIRST + SECOND);
    assert.ok(await healthIsTrue());
    if (failed) assert.deepEqual(await database.visit(readState), before);
    else await undo();
    return [failed, served];
  }

  /** The kinds take turns. */
  async function trials(...kinds: Outage[]): Promise<string> {
    const points = pointsInside(stretches, quick ? 2 : 10, chance);
    let [failed, down] = [0, 0];
    for (const [at, point] of points.entries()) {
      const [didFail, served] = await trial(point, kinds[at % kinds.length]);
      [failed, down] = [failed + Number(didFail), down + Number(!served)];
    }
    assert.ok(failed > 0, 'No import met the fault.');
    return `${points.length} times, nothing lost: ${failed} ended in a clear error; the site was down in ${down}, as health said`;
  }

  function restart(mode: 'fast' | 'immediate'): Outage {
    const { cluster } = server;
    if (cluster) return { action: 'pause', begin: () => cluster.stop(mode), end: () => cluster.start() };
    // The embedded database lives in the server's own process.
    const begin = (): Promise<void> => site.stop(mode === 'fast' ? 'SIGTERM' : 'SIGKILL');
    return { action: 'pause', begin, end: async () => (site = await startSite(database)) };
  }

  yield ['Connection dropped in an import', await trials({ action: 'close' }, { action: 'reset' })];
  yield ['Database restarted in an import', await trials(restart('immediate'), restart('fast'))];
  if (disk) {
    const end = async (): Promise<void> => {
      disk.makeRoom();
      // PostgreSQL gives up if it has no room to recover in. A service manager starts it again.
      await server.cluster?.start();
    };
    yield ['Disk filled in an import', await trials({ action: 'pause', begin: disk.fill, end })];

    disk.fill();
    const folder = path.join(scratch, 'disk');
    await refuses(launch(['backup', path.join(folder, 'backup')], database), /disk (with|has) room/);
    assert.ok(!readdirSync(folder).some((name) => name.startsWith('backup')));
    await end();
    await recovers(FIRST);
    yield ['Backup onto a full disk', 'a clear error, and no file'];
  } else {
    yield ['Disk filled', 'NOT RUN: mounting a small file system takes root on Linux'];
  }

  await database.visit((url) =>
    withConnection(url, async (client) => {
      await client.query('BEGIN; LOCK homeward.shelter');
      assert.equal((await site.health()).status, 503);
    }),
  );
  await succeeds(launch(secondImport, database));
  await recovers(FIRST + SECOND);
  await succeeds(launch(['check', '--shelter', SLUG], database));
  await site.stop();
  yield ['Database stalled', 'health said so; afterwards the same import landed and passed the data tests'];
}

export const outages: Part = async function* (run) {
  const folder = path.join(run.scratch, 'disk');
  const disk = mountSmallDisk(folder);
  let server: Server | undefined;
  try {
    server = await startServer(run.database, folder);
    yield* underOutages(run, server, disk);
  } finally {
    await server?.cluster?.remove();
    disk?.unmount();
  }
};
