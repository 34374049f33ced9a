/** What an admin decides about the series in an upload, over what was proposed. */
import { z } from 'zod';
import { GRAINS, RULES } from './series';

export const MOST_NAME_LENGTH = 60;
export const MOST_UNIT_LENGTH = 20;

export const seriesChoiceSchema = z.object({
  /** The series as the files name it. */
  id: z.string().min(1).max(500),
  include: z.boolean().optional(),
  name: z
    .string()
    .trim()
    .min(1, 'Give the series a name.')
    .max(MOST_NAME_LENGTH, `Keep the name to ${MOST_NAME_LENGTH} characters.`)
    .optional(),
  unit: z
    .string()
    .trim()
    .max(MOST_UNIT_LENGTH, `Keep the unit to ${MOST_UNIT_LENGTH} characters.`)
    .optional(),
  rule: z.enum(RULES).optional(),
  grain: z.enum(GRAINS).optional(),
  /** The decimal mark, where the numbers can be read both ways. */
  decimal: z.enum(['point', 'comma']).optional(),
  /** Of a list of events: the days for which it is complete. */
  from: z.iso.date().optional(),
  to: z.iso.date().optional(),
});

export type SeriesChoice = z.infer<typeof seriesChoiceSchema>;

/** A later choice for one series adds to the earlier ones. */
export const seriesChoicesSchema = z.array(seriesChoiceSchema).default([]);
