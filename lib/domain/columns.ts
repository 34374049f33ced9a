/** Tables held as columns of integers: millions of rows fit in memory, and a scan is a tight loop. */

/** A missing number. */
export const NONE = -0x80000000;

/** Row `i` holds `values[codes[i]]`. The values are distinct, and `values[0]` is the blank, `''`. */
export interface TextColumn {
  codes: Int32Array;
  values: string[];
}

export interface Shape<N extends string, T extends string> {
  numbers: readonly N[];
  texts: readonly T[];
}

export interface Table<N extends string, T extends string> {
  length: number;
  numbers: Record<N, Int32Array>;
  texts: Record<T, TextColumn>;
}

export type TableOf<S> = S extends Shape<infer N, infer T> ? Table<N, T> : never;
export type RowOf<S> = S extends Shape<infer N, infer T> ? Record<N, number> & Record<T, string> : never;

export function byName<K extends string, V>(names: readonly K[], value: (name: K) => V): Record<K, V> {
  // Several times quicker than `Object.fromEntries`, and a query calls this for each of its groups.
  const record = {} as Record<K, V>;
  for (const name of names) record[name] = value(name);
  return record;
}

function namesOf<K extends string>(columns: Record<K, unknown>): K[] {
  return Object.keys(columns) as K[];
}

/** Hands out a code for each distinct text. */
export class Dictionary {
  readonly values: string[] = [''];
  private readonly codes = new Map<string, number>([['', 0]]);

  code(value: string): number {
    let code = this.codes.get(value);
    if (code === undefined) this.codes.set(value, (code = this.values.push(value) - 1));
    return code;
  }

  find(value: string): number | undefined {
    return this.codes.get(value);
  }
}

export function textAt(column: TextColumn, row: number): string {
  return column.values[column.codes[row]];
}

/** How many rows hold each value, by code. */
export function countCodes({ codes, values }: TextColumn): Int32Array {
  const counts = new Int32Array(values.length);
  for (let row = 0; row < codes.length; row++) counts[codes[row]]++;
  return counts;
}

/** `from[at[i]]` for each `i`. */
export function gather(from: Int32Array, at: Int32Array): Int32Array {
  const out = new Int32Array(at.length);
  for (let i = 0; i < at.length; i++) out[i] = from[at[i]];
  return out;
}

/** The row numbers below `length` that pass. */
export function rowsWhere(length: number, passes: (row: number) => boolean): Int32Array {
  const rows = new Int32Array(length);
  let count = 0;
  for (let row = 0; row < length; row++) if (passes(row)) rows[count++] = row;
  return rows.slice(0, count);
}

/** The rows whose text is one of those wanted. */
export function rowsHolding({ codes, values }: TextColumn, wanted: ReadonlySet<string>): Int32Array {
  const isWanted = new Uint8Array(values.length);
  for (let code = 0; code < values.length; code++) if (wanted.has(values[code])) isWanted[code] = 1;
  const rows: number[] = [];
  for (let row = 0; row < codes.length; row++) if (isWanted[codes[row]] === 1) rows.push(row);
  return Int32Array.from(rows);
}

/** As `rows.filter`, which is several times slower. */
export function keepRows(rows: Int32Array, passes: (row: number) => boolean): Int32Array {
  const kept = new Int32Array(rows.length);
  let count = 0;
  for (let i = 0; i < rows.length; i++) if (passes(rows[i])) kept[count++] = rows[i];
  return kept.slice(0, count);
}

/** Rewrites each distinct value once; values that become equal share a code. */
export function mapText(column: TextColumn, rewrite: (value: string) => string): TextColumn {
  const dictionary = new Dictionary();
  const recoded = Int32Array.from(column.values, (value) => dictionary.code(rewrite(value)));
  return { codes: gather(recoded, column.codes), values: dictionary.values };
}

/** The given rows, keeping only the values that they use. A negative row is blank. */
export function takeText({ codes: from, values: all }: TextColumn, rows: Int32Array): TextColumn {
  const recoded = new Int32Array(all.length);
  const codes = new Int32Array(rows.length);
  const values = [''];
  for (let i = 0; i < rows.length; i++) {
    const code = rows[i] < 0 ? 0 : from[rows[i]];
    if (code !== 0) codes[i] = recoded[code] ||= values.push(all[code]) - 1;
  }
  return { codes, values };
}

export function takeRows<N extends string, T extends string>(
  table: Table<N, T>,
  rows: Int32Array,
): Table<N, T> {
  return {
    length: rows.length,
    numbers: byName(namesOf(table.numbers), (name) => gather(table.numbers[name], rows)),
    texts: byName(namesOf(table.texts), (name) => takeText(table.texts[name], rows)),
  };
}

function joined(parts: readonly Int32Array[]): Int32Array {
  const out = new Int32Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((offset, part) => (out.set(part, offset), offset + part.length), 0);
  return out;
}

/** The first column keeps its codes, and only the others' values are hashed: it is often far the largest. */
function concatTexts([first, ...others]: readonly TextColumn[]): TextColumn {
  const later = new Dictionary();
  const laterCodes = others.map(({ values }) => Int32Array.from(values, (value) => later.code(value)));
  const recoded = new Int32Array(later.values.length);
  const values = first.values.slice();
  for (let code = 1; code < first.values.length; code++) {
    const same = later.find(values[code]);
    if (same !== undefined) recoded[same] = code;
  }
  for (let code = 1; code < recoded.length; code++) recoded[code] ||= values.push(later.values[code]) - 1;
  const parts = others.map(({ codes }, at) => gather(gather(recoded, laterCodes[at]), codes));
  return { codes: joined([first.codes, ...parts]), values };
}

export function concatTables<N extends string, T extends string>(
  shape: Shape<N, T>,
  all: readonly Table<N, T>[],
): Table<N, T> {
  const tables = all.filter((table) => table.length > 0);
  if (tables.length <= 1) return tables[0] ?? tableFromRows(shape, []);
  return {
    length: tables.reduce((sum, table) => sum + table.length, 0),
    numbers: byName(shape.numbers, (name) => joined(tables.map(({ numbers }) => numbers[name]))),
    texts: byName(shape.texts, (name) => concatTexts(tables.map(({ texts }) => texts[name]))),
  };
}

/** For small tables. A number left out is `NONE`, and a text is blank. */
export function tableFromRows<N extends string, T extends string>(
  shape: Shape<N, T>,
  rows: readonly Partial<Record<N, number> & Record<T, string>>[],
): Table<N, T> {
  return {
    length: rows.length,
    numbers: byName(shape.numbers, (name) => Int32Array.from(rows, (row) => row[name] ?? NONE)),
    texts: byName(shape.texts, (name) => {
      const dictionary = new Dictionary();
      return {
        codes: Int32Array.from(rows, (row) => dictionary.code(row[name] ?? '')),
        values: dictionary.values,
      };
    }),
  };
}

export function rowAt<N extends string, T extends string>(
  table: Table<N, T>,
  row: number,
): Record<N, number> & Record<T, string> {
  return {
    ...byName(namesOf(table.numbers), (name) => table.numbers[name][row]),
    ...byName(namesOf(table.texts), (name) => textAt(table.texts[name], row)),
  };
}

/** Bucket `k` is `items[starts[k]]` up to `items[starts[k + 1]]`, in the order given. */
export interface Buckets {
  items: Int32Array;
  starts: Int32Array;
}

/** A counting sort of `items` (by default the row numbers) by `keys`, which lie in `0..size - 1`. */
export function bucketBy(keys: Int32Array, size: number, items?: Int32Array): Buckets {
  const starts = new Int32Array(size + 1);
  for (let i = 0; i < keys.length; i++) starts[keys[i] + 1]++;
  for (let key = 0; key < size; key++) starts[key + 1] += starts[key];
  const next = starts.slice();
  const sorted = new Int32Array(keys.length);
  for (let i = 0; i < keys.length; i++) sorted[next[keys[i]]++] = items ? items[i] : i;
  return { items: sorted, starts };
}
