import { gzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { runQuery } from '@/lib/analytics/run-query';
import { withColumn } from '@/lib/upload/edit-mapping';
import { UPLOAD_LIFE_MS, UPLOADS_PER_HOUR } from '@/lib/upload/limits';
import { PART_BYTES, type AnnouncedFile } from '@/lib/upload/parts';
import { summarize } from '@/lib/upload/summary';
import { db } from '../client';
import { listImports } from '../imports/staging';
import { createShelter, requireShelter, type Shelter } from '../shelters';
import { loadSnapshot } from '../snapshots';
import { uniqueSlug } from '../testing/unique-slug';
import { takeUpload } from '../upload-limit';
import { assembleFiles, storePart } from './parts';
import {
  cancelUpload,
  chooseColumns,
  importUpload,
  needsLook,
  openUpload,
  previewUpload,
  type OpenUpload,
  type Preview,
} from './review';
import { beginUpload, deleteExpiredUploads, requireUpload, saveChoices } from './uploads';
import { forgetWork } from './work-cache';

/** One stay a day from 1 January 2024, each adopted on the next. */
function stays(count: number, prefix = 'A', year = 2024): string {
  const day = (offset: number): string => new Date(Date.UTC(year, 0, 1 + offset)).toISOString().slice(0, 10);
  const rows = Array.from(
    { length: count },
    (_, i) => `${prefix}${i},${day(i)},Stray,${day(i + 1)},Adoption,Dog,Biscuit Hound`,
  );
  return ['Animal ID,Date In,Intake Type,Date Out,Outcome Type,Species,Field 7', ...rows].join('\n');
}

function announce(size: number, name = 'stays.csv'): AnnouncedFile[] {
  return [{ name, size, lastModified: 1 }];
}

function newShelter(): Promise<Shelter> {
  return createShelter({ slug: uniqueSlug() });
}

let saves = 0;

async function send(shelter: Shelter, text: string): Promise<string> {
  const { id } = await beginUpload(shelter, [
    { name: 'stays.csv', size: text.length, lastModified: ++saves },
  ]);
  await storePart(await requireUpload(shelter, id), { file: 0, part: 0 }, gzipSync(text));
  return id;
}

/** As a new request would, which reads the shelter again. */
async function open({ slug }: Shelter, id: string): Promise<OpenUpload> {
  const shelter = await requireShelter(slug);
  return openUpload(shelter, await requireUpload(shelter, id));
}

async function preview(shelter: Shelter, id: string): Promise<Preview> {
  return previewUpload(await open(shelter, id));
}

async function runImport(shelter: Shelter, id: string, fingerprint?: string): Promise<number> {
  const seen = fingerprint ?? (await preview(shelter, id)).fingerprint;
  return importUpload(await requireShelter(shelter.slug), id, seen, 'admin');
}

async function intakesOf({ slug }: Shelter): Promise<number | null> {
  return runQuery(await loadSnapshot(await requireShelter(slug)), { measures: ['intakes'] })[0].figures
    .intakes.value;
}

function partsHeld(uploadId: string): Promise<number> {
  return db().uploadPart.count({ where: { uploadId } });
}

describe('parts', () => {
  it('arrive in any order, or twice, and go on from where they stopped', async () => {
    const shelter = await newShelter();
    const bytes = Buffer.alloc(PART_BYTES + 3, 'abcdefg');
    const { id } = await beginUpload(shelter, announce(bytes.length));
    const upload = await requireUpload(shelter, id);
    await storePart(upload, { file: 0, part: 1 }, gzipSync(bytes.subarray(PART_BYTES)));
    await storePart(upload, { file: 0, part: 1 }, gzipSync(bytes.subarray(PART_BYTES)));
    await expect(assembleFiles(upload)).rejects.toMatchObject({ code: 'upload_incomplete' });
    expect(await beginUpload(shelter, announce(bytes.length))).toEqual({
      id,
      received: [{ file: 0, part: 1 }],
    });
    expect((await beginUpload(shelter, [{ ...upload.files[0], lastModified: 2 }])).received).toEqual([]);

    await storePart(upload, { file: 0, part: 0 }, gzipSync(bytes.subarray(0, PART_BYTES)));
    expect(bytes.equals((await assembleFiles(upload))[0].bytes)).toBe(true);
  });

  it.each([
    ['not gzipped', 0, Buffer.from('abc'), 'damaged_part'],
    ['shorter than announced', 0, gzipSync('ab'), 'damaged_part'],
    ['longer than announced', 0, gzipSync(Buffer.alloc(1_000_000)), 'damaged_part'],
    ['never announced', 1, gzipSync('abc'), 'unknown_part'],
  ])('are refused when %s', async (_, part, payload, code) => {
    const shelter = await newShelter();
    const upload = await requireUpload(shelter, (await beginUpload(shelter, announce(3))).id);
    await expect(storePart(upload, { file: 0, part }, payload)).rejects.toMatchObject({ code });
    expect(await partsHeld(upload.id)).toBe(0);
  });

  it('go when the upload is cancelled, and none can follow', async () => {
    const shelter = await newShelter();
    const upload = await requireUpload(shelter, await send(shelter, 'abc'));
    await cancelUpload(upload);
    await expect(storePart(upload, { file: 0, part: 0 }, gzipSync('abc'))).rejects.toMatchObject({
      code: 'upload_gone',
    });
    expect(await partsHeld(upload.id)).toBe(0);
  });

  it('expire after an hour', async () => {
    const shelter = await newShelter();
    const [old, recent] = [await send(shelter, 'abc'), await send(shelter, 'abc')];
    await db().upload.update({
      where: { id: old },
      data: { createdAt: new Date(Date.now() - UPLOAD_LIFE_MS) },
    });
    await expect(requireUpload(shelter, old)).rejects.toMatchObject({ code: 'upload_gone' });
    await deleteExpiredUploads();
    expect([await partsHeld(old), await partsHeld(recent)]).toEqual([0, 1]);
  });
});

describe('an upload', () => {
  it('is refused at the start when it is too large, empty or for the sample', async () => {
    const shelter = await newShelter();
    await beginUpload(shelter, announce(250e6));
    await expect(beginUpload(shelter, announce(601e6))).rejects.toMatchObject({ code: 'upload_too_large' });
    await expect(beginUpload(shelter, announce(0))).rejects.toThrow('stays.csv is empty');
    await expect(beginUpload({ ...shelter, synthetic: true }, announce(1))).rejects.toMatchObject({
      code: 'sample_shelter',
    });
    vi.stubEnv('VERCEL', '1');
    onTestFinished(() => void vi.unstubAllEnvs());
    await expect(beginUpload(shelter, announce(250e6))).rejects.toThrow(/up to 60 MB.*homeward import/);
  });

  it("is refused past the hour's limit", async () => {
    const shelter = await newShelter();
    for (let taken = 1; taken < UPLOADS_PER_HOUR; taken++) await takeUpload(shelter.id);
    await beginUpload(shelter, announce(1));
    await expect(beginUpload(shelter, announce(2))).rejects.toMatchObject({ status: 429 });
  });

  it('belongs to its shelter', async () => {
    const id = await send(await newShelter(), 'abc');
    await expect(requireUpload(await newShelter(), id)).rejects.toMatchObject({ code: 'upload_gone' });
  });

  it('imports once however often it is asked, in a process that did not preview it, and leaves no raw file', async () => {
    const shelter = await newShelter();
    const id = await send(shelter, stays(3));
    const { fingerprint } = await preview(shelter, id);
    expect(await listImports(shelter.id)).toEqual([]);
    forgetWork(id);
    expect(await Promise.all([1, 2, 3].map(() => runImport(shelter, id, fingerprint)))).toEqual([1, 1, 1]);
    expect(await runImport(shelter, id, fingerprint)).toBe(1);
    expect(await listImports(shelter.id)).toHaveLength(1);
    expect([await intakesOf(shelter), await partsHeld(id)]).toEqual([3, 0]);
  });

  it('must be previewed again once the data or a choice has changed', async () => {
    const shelter = await newShelter();
    const id = await send(shelter, stays(3));
    const first = await preview(shelter, id);
    await runImport(shelter, await send(shelter, stays(2)));
    await expect(runImport(shelter, id, first.fingerprint)).rejects.toMatchObject({ code: 'stale' });

    const second = await preview(shelter, id);
    expect(second.plan.report.records).toMatchObject({ new: 2, unchanged: 4 });
    await saveChoices(await requireUpload(shelter, id), { source: 'new-system' });
    await expect(runImport(shelter, id, second.fingerprint)).rejects.toMatchObject({ code: 'stale' });
    await runImport(shelter, id);
    expect(await intakesOf(shelter)).toBe(5);
  });

  it('retires what it lacks only when asked', async () => {
    const shelter = await newShelter();
    await runImport(shelter, await send(shelter, stays(5)));
    const lacking = stays(5).replace(/\nA2,.*/, '');
    await runImport(shelter, await send(shelter, lacking));
    expect(await intakesOf(shelter)).toBe(5);
    const id = await send(shelter, lacking);
    await saveChoices(await requireUpload(shelter, id), { retire: true });
    await runImport(shelter, id);
    expect(await intakesOf(shelter)).toBe(4);
  });

  it('has its corrected columns remembered for that header and shelter', async () => {
    const shelter = await newShelter();
    const { upload, tables } = await open(shelter, await send(shelter, stays(3)));
    expect(needsLook(tables[0])).toBe(true);
    await chooseColumns(upload, [
      { name: 'stays.csv', mapping: withColumn(tables[0].mapping, 'breed', 'Field 7') },
    ]);
    await runImport(shelter, upload.id);

    const [again] = (await open(shelter, await send(shelter, stays(4)))).tables;
    expect([again.mapping.columns.breed, needsLook(again)]).toEqual(['Field 7', false]);
    const other = await newShelter();
    expect((await open(other, await send(other, stays(4)))).tables[0].origin).toBe('proposed');
  });
});

describe('a preview after 30 stays of 2024', () => {
  const FOREIGN = 'This looks like another shelter’s data';

  it.each([
    ['a longer export', stays(40), []],
    ['the next year', stays(30, 'A9', 2025), []],
    ['other animals in the same days', stays(30, 'A9'), [FOREIGN]],
    ['IDs of another form', stays(30, 'KC-', 2025), [FOREIGN]],
    ['two rows in 30 without an ID', stays(30).replace(/\nA[34],/g, '\n,'), ['Many rows are rejected']],
    ['one row in 30 without an ID', stays(30).replace('\nA3,', '\n,'), []],
  ])('of %s has the right warnings', async (_, text, titles) => {
    const shelter = await newShelter();
    await runImport(shelter, await send(shelter, stays(30)));
    const { plan, files } = await preview(shelter, await send(shelter, text));
    expect(summarize({ ...plan, files }, 'live_release_rate').warnings.map(({ title }) => title)).toEqual(
      titles,
    );
  });
});
