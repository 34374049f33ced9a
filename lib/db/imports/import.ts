import type { LabelChoice } from '@/lib/domain/categories';
import { makeBatch, type Batch, type BatchInput } from '@/lib/domain/history/batch';
import { reportImport, type ImportReport } from '@/lib/domain/history/report';
import { Problem } from '@/lib/domain/problem';
import type { Tx } from '../client';
import { checkNewShelter, type NewShelter, type Shelter } from '../shelters';
import { landChange, loadStored, planChange, type Change, type Stored } from './change';
import { checkChoices, storeChoices } from './label-choices';
import { encodeBatch, rejectionsOf, stageImport, type FileRejection, type ImportOrigin } from './staging';

export interface ImportRequest {
  files: readonly BatchInput[];
  /** Retire the stored records in the files' period that they lack. */
  retire?: boolean;
  labelChoices?: readonly LabelChoice[];
  /** Whether these are the sample's own files. */
  synthetic?: boolean;
}

/** An import worked out in full, with nothing stored. */
export interface ImportPlan extends Change {
  report: ImportReport;
  rejections: FileRejection[];
  batch: Batch;
  labelChoices: readonly LabelChoice[];
}

export function checkTakesFiles(shelter: Shelter | NewShelter, synthetic = false): void {
  if (!('id' in shelter)) checkNewShelter(shelter);
  else if (shelter.synthetic && !synthetic) {
    throw new Problem(
      'sample_shelter',
      'The sample shelter is synthetic and takes no files. Import into a shelter of your own.',
    );
  }
}

export async function planImport(shelter: Shelter | NewShelter, request: ImportRequest): Promise<ImportPlan> {
  checkTakesFiles(shelter, request.synthetic);
  return planOnto(await loadStored(shelter), request);
}

/** For a caller that has the history in hand. */
export function planOnto(
  stored: Stored,
  { files, retire = false, labelChoices = [] }: ImportRequest,
): ImportPlan {
  checkChoices(labelChoices);
  const { batches, choices } = stored.history;
  const batch = makeBatch(stored.nextNumber, files, retire);
  const [change, revision] = planChange(stored, {
    batches: [...batches, batch],
    choices: labelChoices.length > 0 ? [...choices, ...labelChoices] : choices,
  });
  return {
    ...change,
    batch,
    labelChoices,
    report: reportImport(files, batch, revision),
    rejections: rejectionsOf(files),
  };
}

export interface Commit {
  actor: string;
  origin: ImportOrigin;
  /** Runs in the import's transaction. */
  alongside?: (tx: Tx, shelterId: number) => Promise<void>;
}

/** Lands whole or not at all. Fails with the code `stale` if the shelter changed since the plan. */
export async function commitImport(
  plan: ImportPlan,
  { actor, origin, alongside }: Commit,
): Promise<{ shelter: Shelter; number: number }> {
  const { batch, report } = plan;
  // A feed's difference may be only that rows have gone.
  if (report.accepted === 0 && batch.files.every(({ feed }) => !feed || feed.first)) {
    throw new Problem(
      'nothing_accepted',
      'Every row was rejected, so nothing was stored. Mend the rows and try again.',
    );
  }
  const payload = await encodeBatch(batch, plan.rejections);
  const shelter = await landChange(plan, { kind: 'import', number: batch.number }, async (tx, id) => {
    await alongside?.(tx, id);
    await stageImport(tx, id, { number: batch.number, origin, actor, report }, payload);
    await storeChoices(tx, id, plan.labelChoices, batch.number);
    if (report.rowsRead > 0) await tx.shelter.update({ where: { id }, data: { refreshedAt: new Date() } });
  });
  return { shelter, number: batch.number };
}
