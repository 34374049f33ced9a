import assert from 'node:assert/strict';
import path from 'node:path';
import { digestTables } from '@/lib/db/testing/table-digests';
import type { Part } from '../part';
import { launch, refuses, succeeds } from '../rig/launch';
import { rowsOf, startServer } from '../rig/server';
import { importOf, SLUG, withFirstBatch } from '../rig/shelter';
import { START } from '../rig/site';

const QUERY = ['query', 'measure=stays,avg_days&by=breed,month,outcome', '--shelter', SLUG, '--json'];
const SNAPSHOT = 'SELECT data_version, format_version, payload FROM homeward.snapshot';

function flipBit(place: number): string {
  const bit = `(${place} * (length(payload) * 8 - 1))::integer`;
  return `UPDATE homeward.snapshot SET payload = set_bit(payload, ${bit}, 1 - get_bit(payload, ${bit}))`;
}

export const damage: Part = async function* ({ database: kind, quick, chance, scratch }) {
  const server = await startServer(kind, scratch);
  try {
    const database = await withFirstBatch(server, scratch, 500);
    const secondImport = importOf(scratch, 1, 700);
    yield* await database.visit(async (url): Promise<[string, string][]> => {
      await rowsOf(url, `CREATE TABLE public.earlier AS ${SNAPSHOT}`);
      await succeeds(launch(secondImport, database));
      const figures = await succeeds(launch(QUERY, database));
      const harms = [
        'UPDATE homeward.snapshot SET (data_version, format_version, payload) = (TABLE public.earlier)',
        'UPDATE homeward.snapshot SET format_version = 0, payload = (SELECT payload FROM public.earlier)',
        'UPDATE homeward.snapshot SET payload = substring(payload FOR length(payload) / 2)',
        'DELETE FROM homeward.snapshot',
        ...Array.from({ length: quick ? 1 : 16 }, () => flipBit(chance.fraction() * 0.95)),
      ];
      for (const harm of harms) {
        await rowsOf(url, harm);
        const harmed = await rowsOf(url, SNAPSHOT);
        assert.equal(await succeeds(launch(QUERY, database)), figures, harm);
        assert.notDeepEqual(await rowsOf(url, SNAPSHOT), harmed, `It was not rebuilt after: ${harm}`);
      }

      await succeeds(launch(['backup', path.join(scratch, 'backup')], database));
      await rowsOf(
        url,
        `INSERT INTO homeward._prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('', '', '2999_later', now())`,
      );
      return [
        [
          'Snapshot outdated, cut, lost or a bit flipped',
          `${harms.length} times: rebuilt, with the same figures`,
        ],
      ];
    });

    const before = await database.visit((url) => digestTables(url));
    const commands = [START, secondImport, ['restore', path.join(scratch, 'backup'), '--replace']];
    for (const args of commands) await refuses(launch(args, database), /belongs to a newer Homeward/);
    assert.deepEqual(await database.visit((url) => digestTables(url)), before);
    yield ["A newer Homeward's database", 'start, import and restore refused it, with every row untouched'];
  } finally {
    await server.cluster?.remove();
  }
};
