/** What an admin decides about an upload of series, over what was proposed. */
import { z } from 'zod';
import { SERIES_LIMITS } from './limits';
import { GRAINS, RULES } from './series';

const { nameLength, unitLength } = SERIES_LIMITS;
const day = z.iso.date('Write the day like 2024-06-30.');

export const seriesChoiceSchema = z.object({
  /** The series as the files name it. */
  id: z.string().min(1).max(2000),
  include: z.boolean().optional(),
  name: z
    .string()
    .trim()
    .min(1, 'Give the series a name.')
    .max(nameLength, `Keep the name to ${nameLength} characters.`)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'Write the name as one line of text.')
    .optional(),
  unit: z
    .string()
    .trim()
    .max(unitLength, `Keep the unit to ${unitLength} characters.`)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'Write the unit as one line of text.')
    .optional(),
  rule: z.enum(RULES).optional(),
  /** What each date stands for, where the files write whole dates. */
  grain: z.enum(GRAINS).optional(),
  /** Of a list of events: the days for which it is complete. */
  from: day.optional(),
  to: day.optional(),
});

/** For files that can be read both ways. */
export const readingSchema = z.object({
  decimal: z.enum(['point', 'comma']).optional(),
  dateOrder: z.enum(['month_first', 'day_first']).optional(),
});

export const seriesChoicesSchema = readingSchema
  .extend({ series: z.array(seriesChoiceSchema) })
  .default({ series: [] });

export type SeriesChoice = z.infer<typeof seriesChoiceSchema>;
export type Reading = z.infer<typeof readingSchema>;
export type SeriesChoices = z.infer<typeof seriesChoicesSchema>;

/** Adds to what was chosen for the same series before. */
export function withChoice(choices: SeriesChoices, choice: SeriesChoice): SeriesChoices {
  const earlier = choices.series.find(({ id }) => id === choice.id);
  return {
    ...choices,
    series: [...choices.series.filter((other) => other !== earlier), { ...earlier, ...choice }],
  };
}
