import { z } from 'zod';
import type { Snapshot } from '@/lib/analytics/snapshot';
import { Problem } from '@/lib/domain/problem';
import { HEADLINE_RATES } from '@/lib/domain/settings';
import { movedFigures, REPORT_KINDS, reportFigures } from '@/lib/reports/figures';
import type { Cause, Issue, ReportChange, ReportName } from '@/lib/reports/issue';
import { db, transaction, type Tx } from './client';
import { listImports, type ImportEntry } from './imports/staging';
import { lockShelter, type Shelter } from './shelters';
import { loadSnapshot } from './snapshots';

const storedKind = z.enum(REPORT_KINDS);
const storedFigures = z.array(z.tuple([z.string(), z.string()]));
const storedMoves = z.array(z.tuple([z.string(), z.string(), z.string()]));
const storedSettings = z.object({ fiscalYearStart: z.number(), headlineRate: z.enum(HEADLINE_RATES) });

/** Names all that a report is counted from, so that what is issued is what the admin saw. */
export function reportVersion({ dataVersion, fiscalYearStart, headlineRate }: Shelter): string {
  return `${dataVersion} ${fiscalYearStart} ${headlineRate}`;
}

export async function issueReport(
  shelter: Shelter,
  name: ReportName,
  seenVersion: string,
  actor: string,
): Promise<void> {
  const { id: shelterId, fiscalYearStart, headlineRate } = shelter;
  const snapshot = await loadSnapshot(shelter);
  if (!snapshot.span) throw new Problem('no_records', 'This shelter has no records to report on yet.', 409);
  const figures = reportFigures(name.kind, name.period, snapshot, headlineRate);
  await transaction(async (tx) => {
    if ([shelter, await lockShelter(tx, shelterId)].some((each) => reportVersion(each) !== seenVersion)) {
      throw new Problem(
        'stale',
        'The data or the settings changed since this page was loaded. Reload it, check the figures and try again.',
        409,
      );
    }
    const latest = await tx.issuedReport.findFirst({
      where: { shelterId, ...name },
      orderBy: { createdAt: 'desc' },
    });
    if (latest && movedFigures(storedFigures.parse(latest.figures), figures).length === 0) {
      throw new Problem('already_issued', 'This report is already issued with these figures.', 409);
    }
    await tx.issuedReport.create({
      data: { shelterId, ...name, figures, actor, settings: { fiscalYearStart, headlineRate } },
    });
  });
}

export async function withdrawIssue(shelterId: number, id: string): Promise<void> {
  const { count } = await db().issuedReport.deleteMany({ where: { shelterId, id } });
  if (count === 0)
    throw new Problem('not_found', 'This report is no longer marked as issued. Reload the page.', 404);
}

/**
 * Counts each issued report on both sides of a change, in the change's own transaction. Only then are both
 * snapshots at hand, so a page can name the true causes without replaying any history.
 */
export async function noteReportChanges(
  tx: Tx,
  { id: shelterId, headlineRate }: Shelter,
  cause: Cause,
  { before, after }: Record<'before' | 'after', Snapshot>,
): Promise<void> {
  const issued = await tx.issuedReport.findMany({
    where: { shelterId },
    select: { id: true, kind: true, period: true },
  });
  const importNumber = 'number' in cause ? cause.number : null;
  const data = issued.flatMap(({ id, kind, period }) => {
    const [was, is] = [before, after].map((side) =>
      reportFigures(storedKind.parse(kind), period, side, headlineRate),
    );
    const moved = movedFigures(was, is);
    return moved.length > 0 ? [{ reportId: id, cause: cause.kind, importNumber, moved }] : [];
  });
  if (data.length > 0) await tx.reportChange.createMany({ data });
}

function namesBehind(cause: Cause, imports: readonly ImportEntry[]): Pick<ReportChange, 'actor' | 'files'> {
  const entry = 'number' in cause && imports.find(({ number }) => number === cause.number);
  if (!entry) return {};
  return {
    actor: cause.kind === 'undo' ? entry.undo?.actor : entry.actor,
    files: entry.report.files.map(({ name }) => name),
  };
}

/** Latest first. The names of people and files are read only `forMember`. */
export async function loadIssues(shelterId: number, name: ReportName, forMember: boolean): Promise<Issue[]> {
  const issued = await db().issuedReport.findMany({
    where: { shelterId, ...name },
    include: { changes: { orderBy: { id: 'asc' } } },
    orderBy: { createdAt: 'desc' },
  });
  const imports =
    forMember && issued.some(({ changes }) => changes.length > 0) ? await listImports(shelterId) : [];
  return issued.map(({ id, createdAt, actor, figures, settings, changes }) => ({
    id,
    at: createdAt,
    actor: forMember ? actor : undefined,
    figures: storedFigures.parse(figures),
    settings: storedSettings.parse(settings),
    changes: changes.map((change) => {
      const number = change.importNumber;
      const cause: Cause =
        number === null
          ? { kind: change.cause === 'rebuild' ? 'rebuild' : 'labels' }
          : { kind: change.cause === 'undo' ? 'undo' : 'import', number };
      return {
        cause,
        at: change.createdAt,
        moved: storedMoves.parse(change.moved),
        ...namesBehind(cause, imports),
      };
    }),
  }));
}

/** Each report that has been issued, latest first. */
export async function listIssuedReports(shelterId: number): Promise<ReportName[]> {
  const issued = await db().issuedReport.findMany({
    where: { shelterId },
    select: { kind: true, period: true },
    distinct: ['kind', 'period'],
    orderBy: { createdAt: 'desc' },
  });
  return issued.map(({ kind, period }) => ({ kind: storedKind.parse(kind), period }));
}
