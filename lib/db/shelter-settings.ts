import { randomUUID } from 'node:crypto';
import { Problem } from '@/lib/domain/problem';
import type { FileFacts } from '@/lib/domain/records';
import { listOf } from '@/lib/format/words';
import { rememberFact } from './accounts/deployment';
import { changeAccounts } from './accounts/lock';
import { deleteStrandedUsers } from './accounts/members';
import { db, transaction, type Tx } from './client';
import { listImports } from './imports/staging';
import { lockShelter, type Shelter } from './shelters';

export async function changeReporting(
  id: number,
  data: Pick<Shelter, 'name' | 'fiscalYearStart' | 'headlineRate'>,
): Promise<void> {
  await db().shelter.update({ where: { id }, data });
}

/** Closing the figures closes the rows too, so that publishing again never opens them unasked. */
export async function changePublishing(
  id: number,
  { published, rowsPublished }: Pick<Shelter, 'published' | 'rowsPublished'>,
): Promise<void> {
  await db().shelter.update({
    where: { id },
    data: { published, rowsPublished: published && rowsPublished },
  });
}

const DATE_SETTINGS = [
  { setting: 'timeZone', used: 'usedTimeZone', words: 'time zone' },
  { setting: 'dateOrder', used: 'usedDateOrder', words: 'date order' },
] as const;

function describeFiles(files: FileFacts[]): string {
  const names = files.slice(0, 3).map(({ name }) => name);
  return listOf(files.length > 3 ? [...names, `${files.length - 3} more`] : names, 'and');
}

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

export function changeDateSettings(id: number, data: DateSettings): Promise<void> {
  return transaction(async (tx) => {
    if (!(await checkDateSettings(await lockShelter(tx, id), data, tx))) return;
    // A new version makes any preview that was read the old way stale.
    await tx.shelter.update({ where: { id }, data: { ...data, dataVersion: randomUUID() } });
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
    // These two have no foreign key to cascade along.
    await tx.stay.deleteMany({ where: { shelterId: id } });
    await tx.animal.deleteMany({ where: { shelterId: id } });
    await tx.shelter.delete({ where: { id } });
    await deleteStrandedUsers(tx);
    if (synthetic) await rememberFact('sample_deleted', new Date().toISOString(), tx);
  });
}
