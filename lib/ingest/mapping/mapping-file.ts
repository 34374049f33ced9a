import { z } from 'zod';
import { Problem } from '@/lib/domain/problem';
import { SLUG_PATTERN } from '@/lib/domain/settings';
import { textOf } from '../tables/text';
import { FIELD_NAMES, ROW_SHAPES, type SavedMapping } from './fields';

export const savedMappingSchema = z.strictObject({
  file: z.string().min(1).max(2000).optional(),
  signature: z.string().min(1).max(100).optional(),
  shape: z.enum(ROW_SHAPES),
  columns: z.partialRecord(z.enum(FIELD_NAMES), z.string().min(1).max(300)).default({}),
  dateOrder: z.enum(['month_first', 'day_first']).optional(),
  source: z.string().regex(SLUG_PATTERN, 'Use lower-case letters, digits and hyphens').optional(),
});

/** A mapping file is JSON: one mapping, or a list of them. */
export function parseMappingFile(name: string, bytes: Uint8Array): SavedMapping[] {
  let json: unknown;
  try {
    json = JSON.parse([...textOf(bytes)()].join(''));
  } catch (error) {
    throw new Problem(
      'bad_mapping',
      `The mapping file ${name} is not valid JSON: ${(error as Error).message}`,
    );
  }
  const parsed = z.array(savedMappingSchema).safeParse(Array.isArray(json) ? json : [json]);
  if (parsed.success) return parsed.data;
  throw new Problem(
    'bad_mapping',
    `The mapping file ${name} needs correcting:\n${z.prettifyError(parsed.error)}\nThe columns that can be named are ${FIELD_NAMES.join(', ')}.`,
  );
}
