import { NONE, type TextColumn } from '@/lib/domain/columns';
import type { Stays } from '@/lib/domain/stays';
import type { Tx } from '../client';

/** A small dimension: its table, and the column of the stays that fills each of its own. */
interface LabelDimension {
  table: string;
  columns: Record<string, keyof Stays['texts']>;
}

export const LABEL_DIMENSIONS = {
  intake_type_key: { table: 'dim_intake_type', columns: { category: 'intake', label: 'intake_label' } },
  outcome_type_key: { table: 'dim_outcome_type', columns: { category: 'outcome', label: 'outcome_label' } },
  outcome_subtype_key: { table: 'dim_outcome_subtype', columns: { subtype: 'outcome_subtype' } },
} satisfies Record<string, LabelDimension>;

/** The distinct combinations of some columns as JSON, and each row's; `NONE` where the first is blank. */
function combinations(columns: TextColumn[]): { distinct: string[]; ofRow: Int32Array } {
  const positions = new Map<number, number>();
  const distinct: string[] = [];
  const [first] = columns;
  const ofRow = new Int32Array(first.codes.length).fill(NONE);
  for (let row = 0; row < ofRow.length; row++) {
    if (first.codes[row] === 0) continue;
    let key = 0;
    for (let at = 0; at < columns.length; at++)
      key = key * columns[at].values.length + columns[at].codes[row];
    let position = positions.get(key);
    if (position === undefined) {
      position =
        distinct.push(JSON.stringify(columns.map(({ codes, values }) => values[codes[row]] || null))) - 1;
      positions.set(key, position);
    }
    ofRow[row] = position;
  }
  return { distinct, ofRow };
}

/** Leaves in the dimension just the rows that `all` the stays use, and gives each added stay's key. */
export async function syncDimension(
  tx: Tx,
  shelterId: number,
  { table, columns }: LabelDimension,
  all: Stays,
  added: Stays,
): Promise<Int32Array> {
  const names = Object.keys(columns);
  const of = (stays: Stays): ReturnType<typeof combinations> =>
    combinations(Object.values(columns).map((name) => stays.texts[name]));
  const stored = await tx.$queryRawUnsafe<({ key: number } & Record<string, unknown>)[]>(
    `DELETE FROM homeward.${table} WHERE shelter_id = $1 RETURNING key, ${names.join()}`,
    shelterId,
  );
  const keys = new Map(stored.map((row) => [JSON.stringify(names.map((name) => row[name])), row.key]));
  let lastKey = stored.reduce((most, { key }) => Math.max(most, key), 0);
  const rows = of(all).distinct.map((json) => {
    if (!keys.has(json)) keys.set(json, ++lastKey);
    return `[${keys.get(json)},${json.slice(1)}`;
  });
  await tx.$executeRawUnsafe(
    `INSERT INTO homeward.${table} (shelter_id, key, ${names.join()})
     SELECT $1::integer, (value->>0)::integer, ${names.map((_, at) => `value->>${at + 1}`).join()}
     FROM json_array_elements($2::text::json)`,
    shelterId,
    `[${rows.join()}]`,
  );
  const { distinct, ofRow } = of(added);
  const keyOf = distinct.map((json) => keys.get(json) ?? NONE);
  return ofRow.map((position) => (position === NONE ? NONE : keyOf[position]));
}
