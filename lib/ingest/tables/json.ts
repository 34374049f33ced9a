import { Problem } from '@/lib/domain/problem';
import { LIMITS, tooManyBytes } from '../limits';
import { emptyFile, type RawTable, rawTable, tooManyColumns } from './raw-table';
import type { TextSource } from './text';

type JsonObject = Record<string, unknown>;

interface Located<T> {
  value: T;
  line: number;
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function badJson(name: string, line: number, what: string): Problem {
  return new Problem(
    'bad_json',
    `${name}, line ${line}: ${what}. It should be a list of objects, or one object on each line. Download it again, or use CSV.`,
  );
}

/** The text of each outermost object, with its line. One `JSON.parse` would give no lines, and hold every row. */
function* objectTexts(name: string, text: TextSource): Generator<Located<string>[]> {
  let [line, startLine, depth, openLists] = [1, 1, 0, 0];
  let [inString, escaped] = [false, false];
  let begun = '';
  // An object longer than any row wraps them all, and so is as large as its file.
  const longest = text.fileBytes > LIMITS.documentBytes ? LIMITS.columns * LIMITS.cellLength : Infinity;
  for (const piece of text()) {
    const found: Located<string>[] = [];
    let start = 0;
    for (let at = 0; at < piece.length; at++) {
      const char = piece[at];
      if (char === '\n') line++;
      if (inString) {
        if (char === '\n') throw badJson(name, line - 1, 'a quote is not closed');
        inString = escaped || char !== '"';
        escaped = !escaped && char === '\\';
      } else if (char === '{') {
        if (depth++ === 0) [start, startLine] = [at, line];
      } else if (depth === 0) {
        if (char === '[') openLists++;
        else if (char === ']') openLists--;
        else if (char !== ',' && char.trim() !== '')
          throw badJson(name, line, 'this is not a JSON object (remove any comment or code fence)');
      } else if (char === '"') {
        inString = true;
      } else if (char === '}' && --depth === 0) {
        found.push({ value: begun + piece.slice(start, at + 1), line: startLine });
        begun = '';
      }
    }
    if (depth > 0) begun += piece.slice(start);
    if (begun.length > longest) throw tooManyBytes(name, LIMITS.documentBytes, 'for one JSON object');
    yield found;
  }
  if (depth > 0 || openLists !== 0) throw badJson(name, depth > 0 ? startLine : line, 'the JSON is cut off');
}

/** Long numbers are put in quotes first, or an ID of 17 digits would be rounded. */
function parseObject(name: string, { value: text, line }: Located<string>): JsonObject {
  const exact = /:\s*\d{16}/.test(text)
    ? text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|(?<![\d.eE+-])\d{16,}(?![\d.eE])/g, (token) =>
        token[0] === '"' ? token : `"${token}"`,
      )
    : text;
  try {
    return JSON.parse(exact);
  } catch {
    throw badJson(name, line, 'the object that starts here is not valid JSON');
  }
}

/** The rows inside `{"data": [...]}` and the like, as portals wrap them. */
function wrappedRows(wrapper: JsonObject, depth: number = 0): JsonObject[] {
  return Object.values(wrapper)
    .map((value) => {
      if (Array.isArray(value)) return value.filter(isObject);
      return isObject(value) && depth < 2 ? wrappedRows(value, depth + 1) : [];
    })
    .reduce((longest, rows) => (rows.length > longest.length ? rows : longest), []);
}

/** ArcGIS, GeoJSON and Opendatasoft keep a row's fields one level down. */
function fieldsOf(row: JsonObject): JsonObject {
  return [row.attributes, row.properties, row.fields].find(isObject) ?? row;
}

function cellText(value: unknown): string {
  return typeof value === 'object' || value === undefined ? '' : String(value);
}

/** The columns are all the fields that any row has, since portals leave out those that are empty. */
export function jsonTable(name: string, text: TextSource): RawTable {
  function* outermost(): Generator<Located<JsonObject>[]> {
    for (const batch of objectTexts(name, text)) {
      yield batch.map((found) => ({ value: parseObject(name, found), line: found.line }));
    }
  }
  let objects: () => Iterable<Located<JsonObject>[]> = outermost;
  const keys = new Set<string>();
  const addKeys = ({ value }: Located<JsonObject>): void => {
    for (const key of Object.keys(fieldsOf(value))) keys.add(key);
    if (keys.size > LIMITS.columns) throw tooManyColumns(name);
  };
  let count = 0;
  let last: JsonObject = {};
  for (const batch of outermost()) {
    batch.forEach(addKeys);
    count += batch.length;
    last = batch.at(-1)?.value ?? last;
  }
  const wrapped = (count === 1 ? wrappedRows(last) : []).map((value, index) => ({ value, line: index + 1 }));
  if (wrapped.length > 0) {
    keys.clear();
    wrapped.forEach(addKeys);
    objects = () => [wrapped];
  }
  if (keys.size === 0) throw emptyFile(name);
  const headers = [...keys];
  return rawTable(name, headers, function* () {
    for (const batch of objects()) {
      yield batch.map(({ value, line }) => {
        const fields = fieldsOf(value);
        return {
          cells: headers.map((key) => (Object.hasOwn(fields, key) ? cellText(fields[key]) : '')),
          line,
        };
      });
    }
  });
}
