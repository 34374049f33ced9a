import type { Scope } from '@/lib/analytics/query';
import { parseScope } from '@/lib/analytics/query-url';
import { Problem } from '@/lib/domain/problem';
import { parseIsoDay, type Day } from '@/lib/domain/time';
import { readChoice } from '@/lib/views/context';

export const ROW_KINDS = [
  ['day', 'A row for each day'],
  ['stay', 'A row for each stay'],
] as const;

export const FILE_KINDS = [
  ['csv', 'CSV'],
  ['parquet', 'Parquet'],
  ['dictionary', 'Data dictionary'],
] as const;

export type FileKind = (typeof FILE_KINDS)[number][0];

export interface TableRequest {
  per: (typeof ROW_KINDS)[number][0];
  scope: Scope;
  oneHot: boolean;
  /** The first day of the test rows. */
  testFrom?: Day;
}

const PARAMETERS = ['per', 'one_hot', 'test_from', 'format', 'from', 'to', 'animal_type'];

/** The page, its downloads and the command all ask this way. */
export function readTableRequest(params: URLSearchParams): TableRequest {
  const unknown = [...params.keys()].find((name) => !PARAMETERS.includes(name));
  if (unknown !== undefined)
    throw new Problem(
      'unknown_name',
      `"${unknown}" is not a known parameter. Use one of: ${PARAMETERS.join(', ')}.`,
    );
  const split = params.get('test_from');
  const testFrom = split ? parseIsoDay(split) : undefined;
  if (testFrom === null)
    throw new Problem('invalid_query', `"${split}" is not a date. Write the first test day like 2024-06-30.`);
  return {
    per: readChoice(params, 'per', 'Rows', ROW_KINDS).value,
    scope: parseScope(params),
    oneHot:
      readChoice(params, 'one_hot', 'One-hot columns', [
        ['no', 'No'],
        ['yes', 'Yes'],
      ]).value === 'yes',
    testFrom,
  };
}
