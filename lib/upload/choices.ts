import { z } from 'zod';
import { KINDS } from '@/lib/domain/records';
import { SLUG_PATTERN } from '@/lib/domain/settings';
import { INTAKE_NAMES, OUTCOME_NAMES, SET_ASIDE_NAMES, valuesOf } from '@/lib/domain/vocabulary';
import { LIMITS } from '@/lib/ingest/limits';
import { savedMappingSchema } from '@/lib/ingest/mapping/mapping-file';
import { seriesChoicesSchema } from '@/lib/series/choices';

export const announcedFilesSchema = z
  .array(
    z.object({
      name: z.string().regex(/^\P{Cc}{1,255}$/u, 'Give the file a plain name of up to 255 characters.'),
      size: z.int().nonnegative(),
      lastModified: z.number(),
    }),
  )
  .min(1, 'Choose a file.');

const label = z.string().max(LIMITS.storedCellLength);

export const labelChoicesSchema = z.array(
  z.object({
    kind: z.enum(KINDS),
    label,
    subtype: label.nullable(),
    category: z.enum(valuesOf({ ...INTAKE_NAMES, ...OUTCOME_NAMES, ...SET_ASIDE_NAMES })),
  }),
);

export const sourceSchema = z
  .string()
  .regex(SLUG_PATTERN, 'Name the source with up to 63 lower-case letters, digits or hyphens.');

const pulledFeedSchema = z.object({
  id: z.string(),
  address: z.string(),
  appToken: z.string().nullable(),
  fields: z.array(z.string()),
  rows: z.int(),
});

/** What the admin has decided about an upload so far. */
export const choicesSchema = z.object({
  /** Each names its table. */
  mappings: z.array(savedMappingSchema).default([]),
  /** Unset: each file's layout decides. */
  source: sourceSchema.optional(),
  retire: z.boolean().default(false),
  labels: labelChoicesSchema.default([]),
  /** Where the files were pulled from a portal: the datasets, which become feeds with the import. */
  feeds: z.array(pulledFeedSchema).default([]),
  series: seriesChoicesSchema,
});

export type UploadChoices = z.output<typeof choicesSchema>;
