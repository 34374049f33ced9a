import type { ImportReport } from '@/lib/domain/history/report';
import { DEFAULT_SETTINGS } from '@/lib/domain/settings';
import { readFiles } from '@/lib/ingest/read-files';
import { checkDateSettings } from '../shelter-settings';
import { findShelter, type Shelter } from '../shelters';
import { savedMappings } from '../uploads/mappings';
import { retryIfOvertaken } from './change';
import { commitImport, planImport, type ImportPlan } from './import';
import type { FileRejection, ImportOrigin } from './staging';

type ReadOptions = Parameters<typeof readFiles>[1];

export interface ImportOrder extends Pick<
  ReadOptions,
  'source' | 'mappings' | 'onProgress' | 'onSkip' | 'maxUnpackedBytes'
> {
  slug: string;
  actor: string;
  /** By default, the command line. */
  origin?: ImportOrigin;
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

type Files = Parameters<typeof readFiles>[0];

/** Given a way to read them, an import lets go of the files' bytes as soon as it has their records. */
type Inputs = Files | (() => Promise<Files>);

/** Apart from the commit, so that the files' own columns can be freed before the database needs memory. */
async function planInputs(inputs: Inputs, order: ImportOrder): Promise<ImportPlan> {
  const { slug, retire, source, onProgress, onSkip, maxUnpackedBytes } = order;
  const shelter = await findShelter(slug);
  const settings = shelter ?? DEFAULT_SETTINGS;
  const dates = { timeZone: order.timeZone ?? settings.timeZone, dateOrder: settings.dateOrder };
  if (shelter) await checkDateSettings(shelter, dates);
  const mappings = [...(order.mappings ?? []), ...(shelter ? await savedMappings(shelter.id) : [])];
  const files = await readFiles(typeof inputs === 'function' ? await inputs() : inputs, {
    ...dates,
    now: new Date(),
    source,
    mappings,
    onProgress,
    onSkip,
    maxUnpackedBytes,
  });
  order.onStep?.('pairing');
  return planImport(shelter ?? { slug }, { files, retire });
}

/** Files to figures with nobody to preview them. A new shelter is made only if the import lands. */
export function importInputs(inputs: Inputs, order: ImportOrder): Promise<ImportResult> {
  return retryIfOvertaken(async () => {
    const plan = await planInputs(inputs, order);
    const { report, rejections } = plan;
    if (order.dryRun) return { report, rejections };

    order.onStep?.('storing');
    const data = { timeZone: order.timeZone, published: order.publish || undefined };
    const stored = await commitImport(plan, {
      actor: order.actor,
      origin: order.origin ?? 'cli',
      alongside: async (tx, id) => void (await tx.shelter.update({ where: { id }, data })),
    });
    return { report, rejections, stored };
  });
}
