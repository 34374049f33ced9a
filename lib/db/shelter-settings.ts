import { randomUUID } from 'node:crypto';
import { describeFiles } from '@/lib/audit/import-words';
import { settingChanges, type LoggedSettings } from '@/lib/audit/setting-changes';
import { Problem } from '@/lib/domain/problem';
import { listOf } from '@/lib/format/words';
import { rememberFact } from './accounts/deployment';
import { changeAccounts } from './accounts/lock';
import { deleteStrandedUsers } from './accounts/members';
import { recordAudit } from './audit';
import { db, transaction, type Tx } from './client';
import { listImports } from './imports/staging';
import { lockShelter, type Shelter } from './shelters';
import { clearStar } from './star/write-star';

/** Stores settings, and logs each that differs. `shelter` is as it stands, and locked. */
async function storeSettings(
  tx: Tx,
  shelter: Shelter,
  data: Partial<LoggedSettings>,
  actor: string,
): Promise<void> {
  const changed = await tx.shelter.update({ where: { id: shelter.id }, data });
  for (const summary of settingChanges(shelter, changed))
    await recordAudit(tx, { shelterId: shelter.id, actor, topic: 'settings', summary });
}

export function changeReporting(
  id: number,
  data: Pick<Shelter, 'name' | 'fiscalYearStart' | 'headlineRate'>,
  actor: string,
): Promise<void> {
  return transaction(async (tx) => storeSettings(tx, await lockShelter(tx, id), data, actor));
}

/** Closing the figures closes the rows too, so that publishing again never opens them unasked. */
export function changePublishing(
  id: number,
  { published, rowsPublished }: Pick<Shelter, 'published' | 'rowsPublished'>,
  actor: string,
): Promise<void> {
  const data = { published, rowsPublished: published && rowsPublished };
  return transaction(async (tx) => storeSettings(tx, await lockShelter(tx, id), data, actor));
}

const DATE_SETTINGS = [
  { setting: 'timeZone', used: 'usedTimeZone', words: 'time zone' },
  { setting: 'dateOrder', used: 'usedDateOrder', words: 'date order' },
] as const;

type DateSettings = Pick<Shelter, 'timeZone' | 'dateOrder'>;

/**
 * Says whether they differ from the shelter's. Refuses while an import depends on an old value: read again,
 * its rows would fall on other times and count twice.
 */
export async function checkDateSettings(
  shelter: Shelter,
  data: DateSettings,
  tx: Tx = db(),
): Promise<boolean> {
  const changed = DATE_SETTINGS.filter(({ setting }) => shelter[setting] !== data[setting]);
  if (changed.length === 0) return false;
  const standing = (await listImports(shelter.id, tx)).filter(({ undo }) => !undo).reverse();
  const obstacles = changed.flatMap(({ used, words }) => {
    const imports = standing.flatMap(({ number, report }) => {
      const files = report.files.filter((file) => file[used]);
      return files.length > 0 ? `import ${number} (${describeFiles(files)})` : [];
    });
    return imports.length > 0 ? `The ${words} was used to read ${listOf(imports, 'and')}.` : [];
  });
  if (obstacles.length === 0) return true;
  const remedy =
    'Nothing was changed. Undo each in the history, change the setting, then upload its files again.';
  throw new Problem('imports_depend', [...obstacles, remedy].join(' '), 409);
}

export function changeDateSettings(id: number, data: DateSettings, actor: string): Promise<void> {
  return transaction(async (tx) => {
    const shelter = await lockShelter(tx, id);
    if (!(await checkDateSettings(shelter, data, tx))) return;
    await storeSettings(tx, shelter, data, actor);
    // A new version makes any preview that was read the old way stale.
    await tx.shelter.update({ where: { id }, data: { dataVersion: randomUUID() } });
  });
}

/** A page shows a run of spaces as one, and a phone may curl an apostrophe. */
function asTyped(name: string): string {
  return name.normalize().trim().replace(/\s+/g, ' ').replace(/[‘’]/g, "'");
}

export async function deleteShelter({ id, name, synthetic }: Shelter, typedName: string): Promise<void> {
  if (asTyped(typedName) !== asTyped(name)) {
    throw new Problem('wrong_name', `Nothing was deleted. To delete this shelter, type its name: ${name}`);
  }
  await changeAccounts(async (tx) => {
    await lockShelter(tx, id);
    // Its large tables have no foreign key to cascade along.
    await clearStar(tx, id);
    await tx.shelter.delete({ where: { id } });
    await deleteStrandedUsers(tx);
    if (synthetic) await rememberFact('sample_deleted', new Date().toISOString(), tx);
  });
}
