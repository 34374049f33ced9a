import { z } from 'zod';
import { sourceSchema } from '@/lib/upload/choices';
import { switchParameter } from './parameters';

/** The History page has them all. */
export const MOST_REJECTIONS = 100;

export const importOptions = z.object({
  name: z.string().default('export').describe('The name of a file that is sent as the whole body.'),
  source: sourceSchema.optional().describe('The records system whose animal IDs the files use.'),
  retire: switchParameter('Takes out the stored records in the files’ period that the files lack.'),
  dry_run: switchParameter('Reports what would happen, and stores nothing.'),
});
