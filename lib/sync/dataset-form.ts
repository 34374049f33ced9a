import { z } from 'zod';

const MOST_DATASETS = 10;

export const datasetForm = z.object({
  addresses: z
    .string('Give a dataset’s address.')
    .transform((text) => text.split(/\s+/).filter(Boolean))
    .pipe(
      z
        .array(z.string().max(2000, 'That is too long for an address.'))
        .min(1, 'Give a dataset’s address.')
        .max(MOST_DATASETS, `Add up to ${MOST_DATASETS} datasets at a time.`),
    ),
  appToken: z
    .string()
    .trim()
    .regex(
      /^[\w-]{0,100}$/,
      'An app token is a short run of letters and digits. Copy it again, or leave it out.',
    )
    .default(''),
});
