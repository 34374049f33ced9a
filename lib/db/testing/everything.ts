// One of every kind of thing that users store, all of it synthetic, and how it reads back.
import { answerJson } from '@/lib/analytics/answer-json';
import { MEASURE_NAMES } from '@/lib/analytics/measures';
import { parseQuery } from '@/lib/analytics/query-url';
import { runQuery } from '@/lib/analytics/run-query';
import { signInWithPassword } from '@/lib/auth/sign-in';
import { isoDay, toDay } from '@/lib/domain/time';
import { invite } from '../accounts/invitations';
import { storePassword } from '../accounts/passwords';
import { createUser, listUsers, requireUser } from '../accounts/users';
import { db } from '../client';
import { importInputs } from '../imports/import-inputs';
import { listLabels, setLabelChoices } from '../imports/labels';
import { listImports, loadRejections } from '../imports/staging';
import { undoImport } from '../imports/undo';
import { issueReport, loadIssues, reportVersion } from '../reports';
import { requireShelter, type Shelter } from '../shelters';
import { loadSnapshot } from '../snapshots';
import { savedMappings } from '../uploads/mappings';
import { readConnected, storeConnected } from './everything-connected';
import { PASSWORD } from './people';

export const SLUG = 'synthetic';
const OWNER = { name: 'Test owner', email: 'owner@example.org', isOwner: true };
const REPORT = { kind: 'matrix', period: '2024-03' } as const;

/** Text that each layer between a file and a table has to quote in its own way. */
const NAMES = ['Zoë 🐕', '"Rex, ""the"" (2nd)"', 'back\\slash {a}', "O'Malley", ''];
const OUTCOMES = ['Adoption,Foster', 'Transfer,Partner', 'Euthanasia,', 'Code 9,', 'Adoption,'];

async function importStays(first: number, count: number, breed: string): Promise<void> {
  const rows = Array.from({ length: count }, (_, at) => {
    const id = first + at;
    const day = toDay(2024, 1, 1) + 2 * id;
    const outcome = id % 11 === 0 ? ',,' : `${isoDay(day + (id % 13))} 16:00,${OUTCOMES[id % 5]}`;
    return `S${id},${NAMES[id % 5]},${id % 3 ? 'Dog' : 'Cat'},${breed},${isoDay(day)} 09:30,Stray,${outcome}`;
  });
  const header =
    'Animal ID,Name,Species,Breed,Intake Date,Intake Type,Outcome Date,Outcome Type,Outcome Subtype';
  const bytes = Buffer.from([header, ...rows, 'S0,,Dog,,Tuesday,Stray,,,\n'].join('\n'));
  await importInputs([{ name: `synthetic-${first}.csv`, bytes }], { slug: SLUG, actor: OWNER.name });
}

export async function storeEverything(): Promise<void> {
  const latest = (): Promise<Shelter> => requireShelter(SLUG);
  await importStays(1, 100, 'Mixed');
  const shelter = await latest();
  await issueReport(shelter, REPORT, reportVersion(shelter), OWNER.name);
  await importStays(200, 20, 'Mixed');
  await importStays(30, 10, 'Corrected');
  await undoImport(await latest(), 2, OWNER.name);
  await setLabelChoices(
    await latest(),
    [{ kind: 'outcome', label: 'Code 9', subtype: null, category: 'transfer' }],
    OWNER.name,
  );
  const mapping = { shape: 'intakes', columns: { animalId: 'Tag', intakeDate: 'Came' } };
  await db().columnMapping.create({ data: { shelterId: shelter.id, signature: 'synthetic', mapping } });

  const owner = await createUser(db(), OWNER);
  await storePassword(db(), owner, PASSWORD);
  await db().membership.create({ data: { shelterId: shelter.id, userId: owner.id, role: 'admin' } });
  await invite(shelter.id, { email: 'viewer@example.org', role: 'viewer' }, owner);
  await signInWithPassword(OWNER.email, PASSWORD);
  await storeConnected(SLUG, owner);
}

export async function everyFigure(slug: string = SLUG): Promise<unknown[]> {
  const snapshot = await loadSnapshot(await requireShelter(slug));
  return ['', 'quarter', 'animal_type,breed'].flatMap((by) => {
    const query = parseQuery(new URLSearchParams({ measure: MEASURE_NAMES.join(), by }));
    return answerJson(runQuery(snapshot, query), query.measures).rows;
  });
}

/** As plain JSON, through the code that the pages use. */
export async function readEverything(): Promise<Record<string, unknown>> {
  const shelter = await requireShelter(SLUG);
  const { dataVersion, ...settings } = shelter;
  const read = {
    settings,
    figures: await everyFigure(),
    imports: await listImports(shelter.id),
    rejections: await loadRejections(shelter.id, 1),
    labels: await listLabels(shelter),
    reports: await loadIssues(shelter.id, REPORT, true),
    mappings: await savedMappings(shelter.id),
    users: await listUsers(),
    signsIn: (await signInWithPassword(OWNER.email, PASSWORD)).length > 0,
    ...(await readConnected(shelter, await requireUser(db(), OWNER.email))),
  };
  return JSON.parse(JSON.stringify(read));
}

/** Takes back the import that corrected ten stays, which needs the staged records of the first. */
export async function figuresAfterUndo(): Promise<unknown[]> {
  await undoImport(await requireShelter(SLUG), 3, OWNER.name);
  return everyFigure();
}
