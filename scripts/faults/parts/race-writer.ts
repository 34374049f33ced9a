// One of the processes that race: imports, undoes and relabels at random, and prints how each ended.
import { importInputs } from '@/lib/db/imports/import-inputs';
import { setLabelChoices } from '@/lib/db/imports/labels';
import { listImports } from '@/lib/db/imports/staging';
import { undoImport } from '@/lib/db/imports/undo';
import { requireShelter } from '@/lib/db/shelters';
import { errorCode } from '@/lib/log/log';
import { withDatabase } from '../../cli/with-database';
import { Chance } from '../../sample/chance';
import { batchFile, ODD_LABEL, SLUG } from '../rig/shelter';

const CATEGORIES = ['adoption', 'transfer', 'euthanasia', 'died'] as const;
/** What a writer may rightly be told when the other got in first. */
const OVERTAKEN = ['stale', 'already_undone'];

const [writer, changes, stays, seed]: number[] = JSON.parse(process.argv[2]);
const actor = `Writer ${writer}`;
const chance = new Chance(seed);

async function change(round: number): Promise<unknown> {
  const shelter = await requireShelter(SLUG);
  const standing = (await listImports(shelter.id)).filter(({ undo }) => !undo);
  const kind = chance.oneOf(['import', 'undo', 'label']);
  if (kind === 'undo' && standing.length > 0)
    return undoImport(shelter, chance.oneOf(standing).number, actor);
  if (kind !== 'label')
    return importInputs([batchFile(writer * changes + round, stays)], { slug: SLUG, actor });
  return setLabelChoices(
    shelter,
    [{ kind: 'outcome', label: ODD_LABEL, subtype: null, category: chance.oneOf(CATEGORIES) }],
    actor,
  );
}

await withDatabase(async () => {
  for (let round = 0; round < changes; round++) {
    try {
      await change(round);
      console.log('landed');
    } catch (error) {
      if (!OVERTAKEN.includes(errorCode(error) ?? '')) throw error;
      console.log('overtaken');
    }
  }
});
