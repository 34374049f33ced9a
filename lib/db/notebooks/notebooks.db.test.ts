import { beforeEach, describe, expect, it } from 'vitest';
import { rightsOf, type Access, type Role } from '@/lib/auth/rights';
import type { Content, Sharing } from '@/lib/notebooks/notebook';
import { listAudit } from '../audit';
import { db } from '../client';
import { createShelter, type Shelter } from '../shelters';
import { newMember } from '../testing/people';
import { uniqueSlug } from '../testing/unique-slug';
import { deleteNotebook, pinNotebook, shareNotebook } from './manage';
import { findNotebook, listNotebooks, listPinned, requireNotebook } from './read';
import { chartCell, createNotebook, saveChart, saveNotebook } from './write';

const newShelter = () =>
  createShelter({ slug: uniqueSlug(), name: 'Test', published: true, rowsPublished: true });

async function reader(shelter: Shelter, role: Role | null): Promise<Access> {
  const user = role && (await newMember(shelter.id, role));
  const can = rightsOf({ isOwner: false, role }, shelter);
  return { shelter, user, userId: user?.id ?? null, actor: user?.name ?? 'a visitor', can };
}

const noted = (text: string): Content => ({ title: 'Cats', cells: [{ id: 'a', kind: 'note', text }] });

let author: Access, viewer: Access, admin: Access, visitor: Access, id: string;

beforeEach(async () => {
  const shelter = await newShelter();
  [author, viewer, admin, visitor] = await Promise.all(
    (['viewer', 'viewer', 'admin', null] as const).map((role) => reader(shelter, role)),
  );
  id = await createNotebook(author, noted('First'));
});

describe('who may do what', () => {
  async function tries(access: Access): Promise<string> {
    const { revision, sharing, pinned } = await requireNotebook(author, id);
    const attempts = {
      read: () => requireNotebook(access, id),
      edit: () => saveNotebook(access, id, revision, noted('Changed')),
      share: () => shareNotebook(access, id, sharing),
      pin: () => pinNotebook(access, id, pinned),
    };
    const done: string[] = [];
    for (const [name, attempt] of Object.entries(attempts)) {
      await attempt().then(
        () => done.push(name),
        (error) => expect(error.code).toMatch(/^notebook_(not_found|forbidden)$/),
      );
    }
    const listed = [...(await listNotebooks(access)), ...(await listPinned(access))].map((entry) => entry.id);
    expect(listed).toEqual(done.includes('read') ? [id, id] : []);
    return done.join(' ');
  }

  it.each<[Sharing, string[]]>([
    ['private', ['read edit share pin', '', '', '', '']],
    ['read', ['read edit share', 'read', 'read edit share pin', '', '']],
    ['edit', ['read edit share', 'read edit', 'read edit share pin', '', '']],
  ])('with a pinned notebook that is shared as %s', async (sharing, expected) => {
    await db().notebook.update({ where: { id }, data: { sharing, pinned: true } });
    const stranger = await reader(await newShelter(), 'admin');
    const seen: string[] = [];
    for (const access of [author, viewer, admin, visitor, stranger]) seen.push(await tries(access));
    expect(seen).toEqual(expected);
  });

  it('hides its own notebook from an author who is no longer a member', async () => {
    expect(await findNotebook({ ...author, can: visitor.can }, id)).toBeNull();
  });

  it('keeps a viewer’s pin out of everybody’s menu', async () => {
    await pinNotebook(author, id, true);
    await shareNotebook(author, id, 'read');
    expect(await listPinned(viewer)).toEqual([]);
  });

  it('keeps a shared notebook when its author’s account goes, for admins to manage', async () => {
    await shareNotebook(author, id, 'edit');
    await db().user.delete({ where: { id: author.userId! } });
    await expect(shareNotebook(admin, id, 'private')).rejects.toThrow('Only its author');
    await expect(deleteNotebook(viewer, id)).rejects.toThrow('author and the admins');
    await deleteNotebook(admin, id);
    expect((await listAudit(admin.shelter.id)).map(({ summary }) => summary)).toEqual([
      'Deleted the notebook “Cats”.',
      'Let members edit the notebook “Cats”.',
    ]);
  });

  it('keeps a private title out of the log', async () => {
    await deleteNotebook(author, id);
    expect(await listAudit(admin.shelter.id)).toEqual([]);
  });

  it('gives the tour to anyone in the sample, and lets nobody change it', async () => {
    const inSample = (access: Access) => ({ ...access, shelter: { ...access.shelter, synthetic: true } });
    expect((await listPinned(inSample(visitor))).map((entry) => entry.id)).toEqual(['tour']);
    expect(await findNotebook(admin, 'tour')).toBeNull();
    await expect(saveNotebook(inSample(admin), 'tour', 1, noted(''))).rejects.toThrow('Make a copy');
  });
});

describe('saving', () => {
  it('lets one of two saves at once in, and hands the other what it saved', async () => {
    await shareNotebook(author, id, 'edit');
    const outcomes = await Promise.all([
      saveNotebook(author, id, 1, noted('The author’s')),
      saveNotebook(viewer, id, 1, noted('The viewer’s')),
    ]);
    expect(outcomes.map(({ saved }) => saved).sort()).toEqual([false, true]);
    expect(outcomes[0].latest).toEqual(outcomes[1].latest);
    expect(await requireNotebook(author, id)).toMatchObject({ ...outcomes[0].latest, revision: 2 });
  });

  it('stores nothing that is refused', async () => {
    await expect(saveNotebook(author, id, 1, noted('\0'))).rejects.toThrow('Cell 1');
    expect(await requireNotebook(author, id)).toMatchObject({ ...noted('First'), revision: 1 });
  });

  it('replaces the chart that was opened only if nobody has saved since', async () => {
    const cells = [chartCell('measure=stays'), ...noted('Last').cells];
    await saveNotebook(author, id, 1, { title: 'Cats', cells });
    const opened = { cell: cells[0].id, revision: 2 };
    await saveChart(author, id, 'measure=intakes', opened);
    await saveChart(author, id, 'measure=outcomes', opened);
    await saveChart(author, id, 'measure=adoptions');
    expect(
      (await requireNotebook(author, id)).cells.map((cell) => ('chart' in cell ? cell.chart : cell.kind)),
    ).toEqual(['measure=intakes', 'measure=outcomes', 'note', 'measure=adoptions']);
  });

  it('holds to the limits on notebooks and pins', async () => {
    const row = {
      shelterId: author.shelter.id,
      authorId: author.userId,
      title: 'More',
      cells: [],
      savedBy: '',
    };
    await db().notebook.createMany({
      data: Array.from({ length: 199 }, (_, at) => ({ ...row, pinned: at < 8 })),
    });
    await expect(createNotebook(author, noted(''))).rejects.toThrow('You have 200 notebooks');
    await expect(pinNotebook(author, id, true)).rejects.toThrow('The menu holds 8');
  });
});
