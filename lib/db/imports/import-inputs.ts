import type { ImportReport } from '@/lib/domain/history/report';
import { DEFAULT_SETTINGS } from '@/lib/domain/settings';
import { readFiles } from '@/lib/ingest/read-files';
import { checkDateSettings } from '../shelter-settings';
import { findShelter, type Shelter } from '../shelters';
import { savedMappings } from '../uploads/mappings';
import { retryIfOvertaken } from './change';
import { commitImport, planImport } from './import';
import type { FileRejection } from './staging';

type ReadOptions = Parameters<typeof readFiles>[1];

export interface ImportOrder extends Pick<ReadOptions, 'source' | 'mappings' | 'onProgress' | 'onSkip'> {
  slug: string;
  actor: string;
  timeZone?: string;
  publish?: boolean;
  retire?: boolean;
  dryRun?: boolean;
  onStep?: (step: 'pairing' | 'storing') => void;
}

export interface ImportResult {
  report: ImportReport;
  rejections: FileRejection[];
  /** Unset after a dry run. */
  stored?: { shelter: Shelter; number: number };
}

/** Files to figures with nobody to preview them. A new shelter is made only if the import lands. */
export function importInputs(
  inputs: Parameters<typeof readFiles>[0],
  order: ImportOrder,
): Promise<ImportResult> {
  const { slug, actor, publish, retire, source, onProgress, onSkip, onStep } = order;
  return retryIfOvertaken(async () => {
    const shelter = await findShelter(slug);
    const settings = shelter ?? DEFAULT_SETTINGS;
    const timeZone = order.timeZone ?? settings.timeZone;
    const { dateOrder } = settings;
    if (shelter) await checkDateSettings(shelter, { timeZone, dateOrder });
    const mappings = [...(order.mappings ?? []), ...(shelter ? await savedMappings(shelter.id) : [])];
    const files = await readFiles(inputs, {
      timeZone,
      dateOrder,
      now: new Date(),
      source,
      mappings,
      onProgress,
      onSkip,
    });

    onStep?.('pairing');
    const plan = await planImport(shelter ?? { slug, timeZone }, { files, retire });
    const { report, rejections } = plan;
    if (order.dryRun) return { report, rejections };

    onStep?.('storing');
    const data = { timeZone, published: publish || undefined };
    const stored = await commitImport(plan, {
      actor,
      origin: 'cli',
      alongside: async (tx, id) => void (await tx.shelter.update({ where: { id }, data })),
    });
    return { report, rejections, stored };
  });
}
