import assert from 'node:assert/strict';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Part } from '../part';
import { launch, launchNode, succeeds } from '../rig/launch';
import { rowsOf, startServer } from '../rig/server';
import { SLUG, withFirstBatch } from '../rig/shelter';
import { type Reply, type Site, startSite } from '../rig/site';

const WRITER = fileURLToPath(new URL('race-writer.ts', import.meta.url));
const STAYS_A_BATCH = 200;
const READERS = 3;
const QUERY = 'measure=stays&by=breed,outcome';

/** The database itself notes each version as it commits: which files stand, and the category last chosen. */
const NOTE_VERSIONS = `
  CREATE TABLE public.version (number serial, files text[], category text);
  CREATE FUNCTION public.note_version() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO public.version (files, category) VALUES (
      array(SELECT report #>> '{files,0,name}' FROM homeward.staged_import i WHERE shelter_id = NEW.id
            AND NOT EXISTS (SELECT FROM homeward.import_undo u WHERE (u.shelter_id, u.number) = (NEW.id, i.number))),
      coalesce((SELECT category FROM homeward.label_choice WHERE shelter_id = NEW.id ORDER BY id DESC LIMIT 1), 'unclassified'));
    RETURN NULL;
  END $$;
  CREATE CONSTRAINT TRIGGER note_version AFTER UPDATE OF data_version ON homeward.shelter INITIALLY DEFERRED
    FOR EACH ROW EXECUTE FUNCTION public.note_version();
  UPDATE homeward.shelter SET data_version = data_version WHERE slug = '${SLUG}'`;

interface Version {
  files: string[];
  category: string;
}

/** By arithmetic, with none of Homeward's counting. */
function expectedOf({ files, category }: Version): string {
  return files
    .map((file) => `Batch ${parseInt(file)} ${category} ${STAYS_A_BATCH}`)
    .sort()
    .join();
}

function answerOf({ status, rows = [] }: Reply): string {
  assert.equal(status, 200);
  return rows
    .map(({ breed, outcome, stays }) => `${breed} ${outcome} ${stays}`)
    .sort()
    .join();
}

async function poll(site: Site, until: Promise<unknown>): Promise<string[]> {
  const answers: string[] = [];
  for (let last = false; ;) {
    answers.push(answerOf(await site.query(SLUG, QUERY)));
    if (last) return answers;
    last = await Promise.race([until.then(() => true), sleep(15, false)]);
  }
}

/** Each answer must be one version's, and no reader may go back to an earlier one. Gives the versions seen. */
function versionsSeen(answers: string[], versions: string[]): number[] {
  let at = 0;
  const seen = answers.map((answer) => {
    at = versions.indexOf(answer, at);
    assert.ok(at >= 0, `No version from then on has the answer ${answer}`);
    return at;
  });
  assert.equal(answers.at(-1), versions.at(-1));
  return seen;
}

export const races: Part = async function* ({ database: kind, quick, chance, scratch }) {
  const server = await startServer(kind, scratch);
  try {
    const database = await withFirstBatch(server, scratch, STAYS_A_BATCH);
    const site = await startSite(database);
    await database.visit((url) => rowsOf(url, NOTE_VERSIONS));
    const writing = Promise.all(
      [1, 2].map((writer) => {
        const order = [writer, quick ? 15 : 100, STAYS_A_BATCH, chance.between(0, 1e9)];
        return succeeds(launchNode(['--import=tsx', WRITER, JSON.stringify(order)], database.settings));
      }),
    );
    const backup = path.join(scratch, 'backup.tar.gz');
    async function backUpMeanwhile(): Promise<void> {
      while ((await database.visit((url) => rowsOf(url, 'SELECT FROM public.version'))).length < 4) {
        await Promise.race([writing, sleep(100)]);
      }
      await succeeds(launch(['backup', backup], database));
    }
    const polling = Promise.all(Array.from({ length: READERS }, () => poll(site, writing)));
    const [reports, readers] = await Promise.all([writing, polling, backUpMeanwhile()]);

    const noted = await database.visit((url) =>
      rowsOf<Version>(url, 'SELECT * FROM public.version ORDER BY number'),
    );
    const versions = noted.map(expectedOf);
    const endings = reports.join('').trim().split('\n');
    const landed = endings.filter((ending) => ending === 'landed').length;
    assert.equal(versions.length - 1, landed, 'Each change that was reported must have landed, once.');
    const seen = new Set(readers.flatMap((answers) => versionsSeen(answers, versions)));
    await succeeds(launch(['check', '--shelter', SLUG], database));
    yield [
      'Imports, undos and labels racing',
      `${landed} changes landed and ${endings.length - landed} were told to try again; ` +
        `${readers.flat().length} answers of ${seen.size} versions, each whole`,
    ];

    // Readers carry on through the restore, and find the backup's version after it.
    await database.visit((url) => rowsOf(url, 'DROP FUNCTION public.note_version CASCADE'));
    const restoring = succeeds(launch(['restore', backup, '--replace'], database));
    const through = (await Promise.all([poll(site, restoring), poll(site, restoring)])).flat();
    const restored = answerOf(await site.query(SLUG, QUERY));
    assert.ok(versions.includes(restored), `The backup holds no version: ${restored}`);
    for (const answer of through) assert.ok([versions.at(-1), restored].includes(answer), answer);
    await succeeds(launch(['check', '--shelter', SLUG], database));
    await site.stop();
    yield [
      'Backup in that race, restored under readers',
      `one whole version; ${through.length} answers, each before or after`,
    ];
  } finally {
    await server.cluster?.remove();
  }
};
