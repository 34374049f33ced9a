/** Finds the dated tables in a JSON document, however deep they lie. */
import { Problem } from '@/lib/domain/problem';
import { isObject, jsonTable } from '@/lib/ingest/tables/json';
import { rawTable, tooManyColumns, type RawTable } from '@/lib/ingest/tables/raw-table';
import type { TextSource } from '@/lib/ingest/tables/text';
import { LIMITS } from '@/lib/ingest/limits';
import { cleanCell, excerpt } from '@/lib/ingest/values/cells';
import { isTimeHeader } from './headers';
import { grainWritten } from './periods';
import { checkCells } from './sheet';

type Fields = Map<string, string>;

interface Found {
  /** The keys that lead to it. */
  path: string[];
  rows: Fields[];
}

const DEEPEST = 12;
/** Each is copied to every row below it. */
const MOST_LABELS = 8;

function isScalar(value: unknown): boolean {
  return typeof value !== 'object' || value === null;
}

function isPeriod(value: unknown): boolean {
  return isScalar(value) && grainWritten(String(value)) !== null;
}

/** An object's fields, with those of the objects in it: `{country: {id, value}}` gives "country id" and "country". */
function fieldsOf(
  object: Record<string, unknown>,
  outer: string = '',
  depth: number = 0,
): [string, string][] {
  return Object.entries(object).flatMap(([key, value]): [string, string][] => {
    const name = outer && key === 'value' ? outer : `${outer} ${key}`.trim();
    if (isScalar(value)) return [[name, String(value ?? '')]];
    if (!isObject(value) || depth === 3) return [];
    return fieldsOf(
      value,
      /^(attributes|properties|fields|values?|data)$/.test(key) ? outer : name,
      depth + 1,
    );
  });
}

function isDatedRow(value: unknown): boolean {
  return isObject(value) && fieldsOf(value).some(([name, text]) => isTimeHeader(name) && isPeriod(text));
}

/** `{"time": [...], "rain": [...]}`, as Open-Meteo gives it, with its units in an object beside it. */
function parallelRows(object: Record<string, unknown>, units: unknown): Fields[] | null {
  const lists = Object.entries(object).flatMap(([key, list]) =>
    Array.isArray(list) && list.length > 0 && list.every(isScalar) ? [{ key, list }] : [],
  );
  const dated = lists.find(({ key, list }) => isTimeHeader(key) && isPeriod(list[0]));
  if (!dated) return null;
  const columns = lists.map(({ key, list }) => {
    if (list.length !== dated.list.length) throw unequalLists(dated, { key, list });
    const unit = isObject(units) && list !== dated.list ? units[key] : undefined;
    return { list, name: typeof unit === 'string' && unit ? `${key} (${unit})` : key };
  });
  return dated.list.map((_, at) => new Map(columns.map(({ name, list }) => [name, String(list[at] ?? '')])));
}

function unequalLists(...lists: { key: string; list: unknown[] }[]): Problem {
  const sizes = lists.map(({ key, list }) => `"${excerpt(key)}" has ${list.length}`);
  const message = `The JSON's lists differ in length (${sizes.join(' and ')}), so values cannot be matched to dates. Download it again.`;
  return new Problem('bad_json', message);
}

/** `{"2024-01-01": 3}` or `{"2024-01-01": {"rain": 3}}`. The key above them names the values. */
function keyedRows(object: Record<string, unknown>, name: string): Fields[] | null {
  const entries = Object.entries(object);
  if (entries.filter(([key]) => isPeriod(key)).length * 2 <= entries.length) return null;
  return entries.map(([key, value]) => {
    const fields = fieldsOf(isObject(value) ? value : { [name]: value });
    return new Map([...fields, ['date', key]]);
  });
}

/** `[["year", "people"], ["2020", "961855"]]`, as the Census Bureau gives it, or the same with no header. */
function listedRows(lists: unknown[][], name: string): Fields[] {
  const hasHeader = !lists[0].some(isPeriod);
  const headers = hasHeader ? lists[0].map(String) : ['date', name];
  return lists
    .slice(Number(hasHeader))
    .map(
      (cells) => new Map(cells.map((cell, at) => [headers[at] ?? `Column ${at + 1}`, String(cell ?? '')])),
    );
}

function findInList(list: unknown[], path: string[], depth: number): Found[] {
  const name = path.at(-1) ?? 'value';
  if (list.length > 0 && list.every((item) => typeof item === 'string') && isPeriod(list[0]))
    return [{ path, rows: list.map((day) => new Map([['date', day]])) }];
  const lists = list.filter((item) => Array.isArray(item) && item.every(isScalar)) as unknown[][];
  if (lists.length === list.length && lists.slice(0, 2).some((cells) => cells.some(isPeriod)))
    return [{ path, rows: listedRows(lists, name) }];

  // Each item may be one series or place, whose words label the rows inside it.
  const inner = list.flatMap((item) => {
    const found = findTables(item, path, depth + 1);
    const labels = isObject(item) && found.length > 0 ? fieldsOf(item) : [];
    const words = labels
      .filter(([key, text]) => /\p{L}/u.test(text) && !/_units /.test(key) && !isPeriod(text))
      .slice(0, MOST_LABELS);
    return found.map((table) => ({ ...table, rows: table.rows.map((row) => new Map([...words, ...row])) }));
  });
  const innerRows = inner.reduce((count, { rows }) => count + rows.length, 0);
  if (innerRows > list.length || !list.slice(0, 10).some(isDatedRow)) return inner;
  return [{ path, rows: list.filter(isObject).map((item) => new Map(fieldsOf(item))) }];
}

function findTables(value: unknown, path: string[], depth: number, units?: unknown): Found[] {
  if (depth > DEEPEST) return [];
  if (Array.isArray(value)) return findInList(value, path, depth);
  if (!isObject(value)) return [];
  const rows = parallelRows(value, units ?? value.units) ?? keyedRows(value, path.at(-1) ?? 'value');
  if (rows) return [{ path, rows }];
  return Object.entries(value).flatMap(([key, inner]) =>
    isScalar(inner) ? [] : findTables(inner, [...path, key], depth + 1, value[`${key}_units`]),
  );
}

function tableOf(name: string, rows: readonly Fields[]): RawTable {
  const keys = new Set<string>();
  for (const row of rows) {
    for (const key of row.keys()) keys.add(key);
    if (keys.size > LIMITS.columns) throw tooManyColumns(name);
  }
  const headers = [...keys];
  return rawTable(name, headers, function* () {
    for (const [at, row] of rows.entries())
      yield [{ cells: headers.map((key) => row.get(key) ?? ''), line: at + 1 }];
  });
}

function parsed(name: string, text: TextSource): unknown {
  const pieces = [...text()];
  // Commas stand between its values, and can be counted before any memory is spent on those.
  checkCells(
    name,
    pieces.reduce((count, piece) => count + piece.split(',').length - 1, 0),
  );
  try {
    return JSON.parse(pieces.join(''));
  } catch {
    return null;
  }
}

/** What is not one document with dates in it goes to the plain reader, which takes JSON Lines and places errors. */
export function seriesJson(name: string, text: TextSource): RawTable[] {
  const byPath = new Map<string, Fields[][]>();
  for (const { path, rows } of findTables(parsed(name, text), [], 0)) {
    const key = cleanCell(path.join('.'));
    byPath
      .set(key, byPath.get(key) ?? [])
      .get(key)
      ?.push(rows);
  }
  if (byPath.size === 0) return [jsonTable(name, text)];
  return [...byPath].map(([path, rows]) =>
    tableOf(byPath.size > 1 ? `${name} [${path}]` : name, rows.flat()),
  );
}
