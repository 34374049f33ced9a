import { db, Prisma } from './client';

/** The driver takes three times as long over one large value as over its pieces. */
const PIECE_BYTES = 1_000_000;

/** The payloads that a query of `key` and `payload` gives, in order of key. */
export async function readPayloads(query: Prisma.Sql): Promise<Map<number, Uint8Array>> {
  const pieces = await db().$queryRaw<{ key: number; start: number; piece: Uint8Array }[]>`
    SELECT key, start, substring(payload FROM start FOR ${PIECE_BYTES}::integer) AS piece
    FROM (${query}) AS stored, generate_series(1, greatest(1, length(payload)), ${PIECE_BYTES}::integer) AS start`;
  const byKey = new Map<number, Uint8Array[]>();
  for (const { key, piece } of pieces.sort((a, b) => a.key - b.key || a.start - b.start)) {
    byKey.set(key, [...(byKey.get(key) ?? []), piece]);
  }
  return new Map([...byKey].map(([key, own]) => [key, Buffer.concat(own)]));
}
