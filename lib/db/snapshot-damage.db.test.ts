import { expect, test } from 'vitest';
import { STAY_SHAPE } from '@/lib/domain/stays';
import { comparable, intake, outcome, recordFile, staysOf } from '@/lib/domain/testing/records';
import { db } from './client';
import { decodeTable, encodeTable } from './column-codec';
import { commitImport, planImport } from './imports/import';
import { encodeStays, loadSnapshot, NO_STAYS } from './snapshots';
import { uniqueSlug } from './testing/unique-slug';

const FILE = recordFile([intake('1', '2024-01-02'), outcome('1', '2024-01-09'), intake('2', '2024-02-01')]);

test('no changed byte of a payload gives other stays', async () => {
  const stays = staysOf(FILE);
  const payload = await encodeTable(stays);
  for (let at = 0; at < payload.length; at += 3) {
    const read = await decodeTable(STAY_SHAPE, payload.with(at, payload[at] ^ 1)).catch(() => null);
    if (read) expect(comparable(read.table), `byte ${at}`).toEqual(comparable(stays));
  }
});

test("a sound snapshot of another version is rebuilt, and isn't believed", async () => {
  const plan = await planImport({ slug: uniqueSlug() }, { files: [FILE] });
  const { shelter } = await commitImport(plan, { actor: 'Test', origin: 'cli' });
  const data = { dataVersion: 'earlier', payload: await encodeStays(NO_STAYS) };
  await db().snapshot.update({ where: { shelterId: shelter.id }, data });
  // Under another key than the one that this process has in memory.
  const { stays } = await loadSnapshot({ ...shelter, fiscalYearStart: 1 });
  expect(comparable(stays)).toEqual(comparable(staysOf(FILE)));
});
