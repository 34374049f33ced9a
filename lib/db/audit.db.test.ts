import { beforeAll, beforeEach, expect, test } from 'vitest';
import { intake, outcome } from '@/lib/domain/testing/records';
import { takeAttempt } from './accounts/attempts';
import { acceptWithNewAccount, invite } from './accounts/invitations';
import { changeMember } from './accounts/members';
import { listAudit } from './audit';
import { db } from './client';
import { setLabelChoices } from './imports/labels';
import { importRows } from './imports/testing';
import { undoImport } from './imports/undo';
import { changePublishing, changeReporting, deleteShelter } from './shelter-settings';
import { createShelterBy, type Shelter } from './shelters';
import { switchToFreshDatabase } from './testing/databases';
import { newEmail, newMember, PASSWORD, secretOf, signedIn } from './testing/people';
import { uniqueSlug } from './testing/unique-slug';

let shelter: Shelter;

// TRUNCATE locks whole tables before it is refused.
beforeAll(switchToFreshDatabase);

beforeEach(async () => {
  shelter = await createShelterBy({ slug: uniqueSlug(), name: 'Paws' }, 'Maker');
  await importRows(shelter, [intake('A', '2021-01-01'), outcome('A', '2021-01-05', 'Code 9')]);
});

const logged = async (topic?) =>
  (await listAudit(shelter.id, { topic })).map(({ actor, summary }) => `${actor}: ${summary}`).reverse();
const code9 = (category) => [{ kind: 'outcome' as const, label: 'code_9', subtype: null, category }];
const outcomeTypes = () =>
  db().outcomeType.findMany({
    where: { shelterId: shelter.id },
    select: { category: true, previousCategory: true, changedBy: true },
  });

test('the log has imports, undos, labels and settings, and nothing that changed nothing', async () => {
  await setLabelChoices(shelter, code9('adoption'), 'Labeller');
  await setLabelChoices(shelter, code9('adoption'), 'Labeller');
  await undoImport(shelter, 1, 'Undoer');
  await changeReporting(
    shelter.id,
    { name: 'Paws', headlineRate: 'live_release_rate', fiscalYearStart: 7 },
    'Admin',
  );
  await changePublishing(shelter.id, { published: true, rowsPublished: false }, 'Admin');
  expect(await logged()).toEqual([
    'Maker: Made the shelter.',
    'Importer: Imported records.csv as import 1: 2 rows read, 0 rejected, 2 new records, 0 changed.',
    'Labeller: Changed the outcome label “code_9” from “Unclassified” to “Adoption”.',
    'Undoer: Undid import 1 (records.csv).',
    'Admin: Changed the start of the fiscal year from October to July.',
    'Admin: Changed who can read the figures from members only to anyone.',
  ]);
});

test('the log has members, and keeps the name of one who has gone', async () => {
  const admin = await newMember(shelter.id, 'admin');
  const email = newEmail();
  const { path } = await invite(shelter.id, { email, role: 'viewer' }, admin);
  await acceptWithNewAccount(secretOf(path), 'Joiner', PASSWORD);
  const { id } = await db().user.findUniqueOrThrow({ where: { email } });
  await expect(changeMember(shelter.id, admin.id, null, admin)).rejects.toThrow('only admin');
  await changeMember(shelter.id, id, 'admin', admin);
  await changeMember(shelter.id, id, null, admin);
  const by = `Test admin (${admin.email})`;
  expect(await logged('members')).toEqual([
    `${by}: Invited ${email} as viewer.`,
    `Joiner (${email}): Joined as viewer, by invitation.`,
    `${by}: Changed Joiner (${email}) from viewer to admin.`,
    `${by}: Removed Joiner (${email}).`,
  ]);
});

test('a label keeps its previous category and who changed it, through an undo too', async () => {
  expect(await outcomeTypes()).toEqual([
    { category: 'unclassified', previousCategory: null, changedBy: null },
  ]);
  await importRows(shelter, [intake('B', '2021-02-01')], { labelChoices: code9('transfer') });
  expect(await outcomeTypes()).toEqual([
    { category: 'transfer', previousCategory: 'unclassified', changedBy: 'Importer' },
  ]);
  await setLabelChoices(shelter, code9('adoption'), 'Labeller');
  expect(await outcomeTypes()).toEqual([
    { category: 'adoption', previousCategory: 'transfer', changedBy: 'Labeller' },
  ]);
  await undoImport(shelter, 2, 'Undoer');
  expect(await outcomeTypes()).toEqual([
    { category: 'adoption', previousCategory: 'unclassified', changedBy: 'Labeller' },
  ]);
});

test('the database refuses to change history, short of deleting the shelter', async () => {
  await setLabelChoices(shelter, code9('adoption'), 'Labeller');
  await undoImport(shelter, 1, 'Undoer');
  const tables = ['staged_import', 'import_undo', 'label_choice', 'audit_entry'].map(
    (name) => `homeward.${name}`,
  );
  const here = `WHERE shelter_id = ${shelter.id}`;
  for (const table of tables) {
    for (const sql of [
      `UPDATE ${table} SET actor = 'x' ${here}`,
      `DELETE FROM ${table} ${here}`,
      `TRUNCATE ${table} CASCADE`,
    ])
      await expect(db().$executeRawUnsafe(sql), sql).rejects.toThrow('is refused');
  }
  await deleteShelter(shelter, 'Paws');
  for (const table of tables)
    expect(await db().$queryRawUnsafe(`SELECT 1 FROM ${table} ${here}`)).toEqual([]);
});

test('any attempt sweeps the sessions, links and counts that have run out, and no others', async () => {
  const [gone, live] = [await newMember(shelter.id, 'admin'), await newMember(shelter.id, 'admin')];
  for (const user of [gone, live]) {
    await signedIn(user);
    await invite(shelter.id, { email: newEmail(), role: 'viewer' }, user);
    await takeAttempt({ key: user.id, attempts: 5, minutes: 5 });
  }
  const past = new Date(Date.now() - 1000);
  await db().session.updateMany({ where: { userId: gone.id }, data: { expiresAt: past } });
  await db().accountLink.updateMany({ where: { issuerId: gone.id }, data: { expiresAt: past } });
  await db().attemptCount.updateMany({ where: { key: gone.id }, data: { resetsAt: past } });
  await takeAttempt({ key: uniqueSlug(), attempts: 5, minutes: 5 });
  const left = async ({ id }) => [
    await db().session.count({ where: { userId: id } }),
    await db().accountLink.count({ where: { issuerId: id } }),
    await db().attemptCount.count({ where: { key: id } }),
  ];
  expect([await left(gone), await left(live)]).toEqual([
    [0, 0, 0],
    [1, 1, 1],
  ]);
});
