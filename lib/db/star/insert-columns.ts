import { setImmediate } from 'node:timers/promises';
import { NONE, type TextColumn } from '@/lib/domain/columns';
import type { Tx } from '../client';

/** How an integer column is stored. */
const FROM_INTEGER = {
  integer: (name: string) => name,
  boolean: (name: string) => `${name} = 1`,
  date: (name: string) => `date 'epoch' + ${name}`,
  timestamp: (name: string) => `timestamp 'epoch' + make_interval(mins => ${name})`,
};

export type Column = TextColumn | Int32Array | { as: keyof typeof FROM_INTEGER; integers: Int32Array };

/** Bounds the memory of a statement, here and in the embedded database. */
const ROWS_A_STATEMENT = 5_000;

export function integerArray(integers: Int32Array): string {
  return `{${integers.join().replaceAll(String(NONE), 'NULL')}}`;
}

interface Sender {
  type: string;
  expression: string;
  /** One array literal, which the driver passes on several times faster than an array. */
  literal: (start: number, end: number) => string;
}

function sender(name: string, column: Column): Sender {
  if ('codes' in column) {
    const quoted = column.values.map((value) =>
      value === '' ? 'NULL' : `"${value.replace(/["\\]/g, '\\$&')}"`,
    );
    const literal = (start: number, end: number): string =>
      `{${Array.from(column.codes.subarray(start, end), (code) => quoted[code]).join()}}`;
    return { type: 'text', expression: name, literal };
  }
  const { as, integers } = 'as' in column ? column : { as: 'integer' as const, integers: column };
  return {
    type: 'integer',
    expression: FROM_INTEGER[as](name),
    literal: (start, end) => integerArray(integers.subarray(start, end)),
  };
}

/** `table` and the columns' names go into the SQL as they are. Values only ever go as parameters. */
export async function insertColumns(
  tx: Tx,
  table: string,
  shelterId: number,
  length: number,
  columns: Record<string, Column>,
): Promise<void> {
  const names = Object.keys(columns);
  const senders = names.map((name) => sender(name, columns[name]));
  const sql = `
    INSERT INTO homeward.${table} (shelter_id, ${names.join()})
    SELECT $1::integer, ${senders.map(({ expression }) => expression).join()}
    FROM (SELECT ${senders.map(({ type }, at) => `unnest($${at + 2}::${type}[]) AS ${names[at]}`).join()}) AS sent`;
  const literalsFrom = (start: number): string[] =>
    senders.map(({ literal }) => literal(start, start + ROWS_A_STATEMENT));
  for (let start = 0, literals = literalsFrom(0); start < length;) {
    start += ROWS_A_STATEMENT;
    // The next statement is made ready while the database works on this one.
    [, literals] = await Promise.all([
      tx.$executeRawUnsafe(sql, shelterId, ...literals),
      setImmediate().then(() => literalsFrom(start)),
    ]);
  }
}
