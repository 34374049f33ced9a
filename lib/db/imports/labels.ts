import { countLabels, type LabelChoice, type LabelCount } from '@/lib/domain/categories';
import { foldLedger, NEVER, REPEATED } from '@/lib/domain/history/fold';
import { openLedger } from '@/lib/domain/history/ledger';
import { loadSummary, summaryPart, type PartFamily } from '../cached-parts';
import type { Shelter } from '../shelters';
import { changeLatest, landChange, planChange } from './change';
import { checkChoices, loadChoices, storeChoices } from './label-choices';
import { loadBatches } from './staging';

/** Every label and subtype of the current records, set-aside ones included, commonest first. */
export async function listLabels({ id }: Shelter): Promise<LabelCount[]> {
  const ledger = openLedger({ batches: (await loadBatches(id)).batches, choices: await loadChoices(id) });
  const { standing, goneAt } = foldLedger(ledger);
  return countLabels(ledger.labelling, (row) => standing[row] !== REPEATED && goneAt[row] === NEVER);
}

const LABELS: PartFamily = {
  name: 'labels',
  version: () => '1',
  make: async (shelter) => summaryPart(await listLabels(shelter)),
};

/** The same for a page: counted once for each version of the data, since that reads every record. */
export function loadLabels(shelter: Shelter): Promise<LabelCount[]> {
  return loadSummary(shelter, LABELS);
}

/** Gives labels a category, and works out again the stays that have them. */
export async function setLabelChoices(
  shelter: Shelter,
  choices: readonly LabelChoice[],
  actor: string,
): Promise<void> {
  checkChoices(choices);
  await changeLatest(shelter, (stored) => {
    const [change] = planChange(stored, { choices: [...stored.history.choices, ...choices] });
    return landChange(change, { kind: 'labels' }, (tx, shelterId) =>
      storeChoices(tx, shelterId, choices, actor),
    );
  });
}
