import { Problem } from '@/lib/domain/problem';
import { isoDay, parseIsoDay, type Day } from '@/lib/domain/time';
import { labelKey } from '@/lib/domain/vocabulary';
import { DIMENSION_NAMES, DIMENSIONS, type DimensionName } from './dimensions';
import { MEASURE_NAMES } from './measures';
import type { Query, Scope, Value } from './query';

/** How a filter asks for the blank. */
export const BLANK = '(blank)';

const PARAMETERS = ['measure', 'by', 'from', 'to', 'cohort', 'same_day', ...DIMENSION_NAMES];

function oneOf<const T extends string>(what: string, known: readonly T[], text: string): T {
  const found = known.find((name) => labelKey(name) === labelKey(text));
  if (found !== undefined) return found;
  throw new Problem('unknown_name', `"${text}" is not a known ${what}. Use one of: ${known.join(', ')}.`);
}

function single(params: URLSearchParams, name: string): string | undefined {
  const values = [...new Set(params.getAll(name))];
  if (values.length > 1) throw new Problem('invalid_query', `"${name}" is given twice. Give it once.`);
  return values.at(0)?.trim();
}

function nameList<T extends string>(params: URLSearchParams, name: string, what: string, known: T[]): T[] {
  const texts = params.getAll(name).flatMap((list) => list.split(','));
  return [...new Set(texts.filter((text) => text.trim()).map((text) => oneOf(what, known, text)))];
}

function parseDay(params: URLSearchParams, name: string): Day | undefined {
  const text = single(params, name);
  if (!text) return undefined;
  const day = parseIsoDay(text);
  if (day !== null) return day;
  throw new Problem('invalid_query', `"${text}" is not a date. Write "${name}" like 2024-06-30.`);
}

function parseValue(name: DimensionName, text: string): Value {
  if (text === BLANK) return null;
  if (text === '')
    throw new Problem('invalid_query', `"${name}" has no value. For blanks, write ${name}=${BLANK}.`);
  const { names, written } = DIMENSIONS[name];
  if (names) return oneOf(`value of ${name}`, Object.keys(names), text);
  if (!written) return text;
  const value = written.read(text);
  if (value !== null) return value;
  throw new Problem(
    'invalid_query',
    `"${text}" is not a value of ${name}. Write it like ${written.example}.`,
  );
}

/** Reads the filters and the period, and ignores other parameters. */
export function parseScope(params: URLSearchParams): Scope {
  const filters: Scope['filters'] = {};
  for (const name of DIMENSION_NAMES) {
    if (params.has(name))
      filters[name] = [...new Set(params.getAll(name).map((text) => parseValue(name, text.trim())))];
  }
  const [from, to] = [parseDay(params, 'from'), parseDay(params, 'to')];
  if (from !== undefined && to !== undefined && from > to) {
    throw new Problem(
      'invalid_query',
      `The period starts on ${isoDay(from)}, after its end on ${isoDay(to)}. Swap them.`,
    );
  }
  return { filters, from, to };
}

export function parseQuery(params: URLSearchParams): Query {
  for (const name of params.keys()) {
    if (PARAMETERS.includes(name)) continue;
    throw new Problem(
      'unknown_name',
      `"${name}" is not a known parameter. Use one of: ${PARAMETERS.join(', ')}.`,
    );
  }
  const measures = nameList(params, 'measure', 'measure', MEASURE_NAMES);
  if (measures.length === 0) {
    throw new Problem(
      'invalid_query',
      `Say what to count with "measure". Use one of: ${MEASURE_NAMES.join(', ')}.`,
    );
  }
  const [cohort, sameDay] = [single(params, 'cohort'), single(params, 'same_day')];
  return {
    measures,
    by: nameList(params, 'by', 'dimension', DIMENSION_NAMES),
    ...parseScope(params),
    cohort: cohort ? oneOf('cohort', ['intake', 'outcome'], cohort) : undefined,
    sameDay: sameDay ? oneOf('value of same_day', ['include', 'exclude'], sameDay) : undefined,
  };
}

export function scopeParams({ filters = {}, from, to }: Scope): URLSearchParams {
  const params = new URLSearchParams();
  if (from !== undefined) params.set('from', isoDay(from));
  if (to !== undefined) params.set('to', isoDay(to));
  for (const name of DIMENSION_NAMES) {
    for (const value of filters[name] ?? []) params.append(name, value === null ? BLANK : String(value));
  }
  return params;
}

export function queryParams(query: Query): URLSearchParams {
  const params = new URLSearchParams({ measure: query.measures.join(',') });
  if (query.by?.length) params.set('by', query.by.join(','));
  for (const [name, value] of scopeParams(query)) params.append(name, value);
  if (query.cohort === 'intake') params.set('cohort', 'intake');
  if (query.sameDay === 'exclude') params.set('same_day', 'exclude');
  return params;
}
