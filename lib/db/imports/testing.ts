import { recordFile } from '@/lib/domain/testing/records';
import { requireShelter, type Shelter } from '../shelters';
import { commitImport, planImport, type ImportRequest } from './import';

/** For tests: imports one file of rows written out by hand. */
export async function importRows(
  { slug }: Shelter,
  rows: Parameters<typeof recordFile>[0],
  more: Partial<ImportRequest> = {},
): Promise<Shelter> {
  const plan = await planImport(await requireShelter(slug), { files: [recordFile(rows)], ...more });
  return (await commitImport(plan, { actor: 'Importer', origin: 'cli' })).shelter;
}
