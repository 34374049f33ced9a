import { beforeEach, expect, it } from 'vitest';
import { intake, outcome, recordFile, type Draft } from '@/lib/domain/testing/records';
import { commitImport, planImport } from './imports/import';
import { setLabelChoices } from './imports/labels';
import { undoImport } from './imports/undo';
import { issueReport, listIssuedReports, loadIssues, reportVersion, withdrawIssue } from './reports';
import { createShelter, requireShelter, type Shelter } from './shelters';
import { uniqueSlug } from './testing/unique-slug';

const MARCH = { kind: 'matrix', period: '2024-03' } as const;
let shelter: Shelter;

async function add(...rows: Draft[]): Promise<void> {
  const plan = await planImport(shelter, { files: [recordFile(rows)] });
  ({ shelter } = await commitImport(plan, { actor: 'Importer', origin: 'cli' }));
}

function sameDay(id: string, day: string, label = 'Adoption'): Draft[] {
  return [intake(id, day), outcome(id, day, label)];
}

beforeEach(async () => {
  shelter = await createShelter({ slug: uniqueSlug() });
  await add(...sameDay('1', '2024-02-01'), ...sameDay('2', '2024-03-05'), ...sameDay('3', '2024-04-05'));
  await issueReport(shelter, MARCH, reportVersion(shelter), 'Director');
});

it('names only the imports, undos and label changes that moved a figure', async () => {
  await add(...sameDay('4', '2024-05-05'));
  await add(...sameDay('5', '2024-03-06', 'Code 9'));
  await setLabelChoices(
    shelter,
    [{ kind: 'outcome', label: 'Code 9', subtype: null, category: 'adoption' }],
    'test',
  );
  await undoImport(shelter, 2, 'Undoer');
  await undoImport(shelter, 3, 'Undoer');

  const [{ actor, figures, changes }] = await loadIssues(shelter.id, MARCH, true);
  expect(actor).toBe('Director');
  expect(figures).toContainEqual(['Total outcomes: dogs and cats', '1']);
  expect(changes).toMatchObject([
    { cause: { kind: 'import', number: 3 }, actor: 'Importer', files: ['records.csv'] },
    { cause: { kind: 'labels' } },
    { cause: { kind: 'undo', number: 3 }, actor: 'Undoer' },
  ]);
  expect(changes[1].moved).toContainEqual(['Live outcomes – Adoption: dogs and cats', '1', '2']);
  expect(JSON.stringify(await loadIssues(shelter.id, MARCH, false))).not.toMatch(
    /Director|Importer|Undoer|records\.csv/,
  );
});

it('lets the last import be undone under an issued board report', async () => {
  const board = { kind: 'board', period: 'FY2024' } as const;
  await issueReport(shelter, board, reportVersion(shelter), 'Director');
  await undoImport(shelter, 1, 'Undoer');
  const [{ changes }] = await loadIssues(shelter.id, board, true);
  expect(changes[0].moved).toContainEqual(['Intakes', '3', '—']);
});

it('issues only what the admin saw, and keeps the earlier issue', async () => {
  const seen = shelter;
  await expect(issueReport(seen, MARCH, reportVersion(seen), 'Director')).rejects.toMatchObject({
    code: 'already_issued',
  });
  await add(...sameDay('4', '2024-03-06'));
  shelter = await requireShelter(shelter.slug);
  for (const read of [seen, shelter]) {
    await expect(issueReport(read, MARCH, reportVersion(seen), 'Director')).rejects.toMatchObject({
      code: 'stale',
    });
  }
  await issueReport(shelter, MARCH, reportVersion(shelter), 'Director');
  expect(await loadIssues(shelter.id, MARCH, true)).toHaveLength(2);
  expect(await listIssuedReports(shelter.id)).toEqual([MARCH]);
});

it('withdraws an issue only for its own shelter', async () => {
  const [{ id }] = await loadIssues(shelter.id, MARCH, true);
  const other = await createShelter({ slug: uniqueSlug() });
  await expect(withdrawIssue(other.id, id)).rejects.toMatchObject({ code: 'not_found' });
  await withdrawIssue(shelter.id, id);
  expect(await listIssuedReports(shelter.id)).toEqual([]);
});
