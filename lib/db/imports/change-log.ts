import type { AuditNote } from '@/lib/audit/entry';
import { describeImport, describeUndo } from '@/lib/audit/import-words';
import { describeLabelChange, labelChanges } from '@/lib/audit/label-changes';
import { settingChanges, SHELTER_MADE } from '@/lib/audit/setting-changes';
import type { ImportReport } from '@/lib/domain/history/report';
import type { Cause } from '@/lib/reports/issue';
import { recordAudit } from '../audit';
import type { Tx } from '../client';
import type { Shelter } from '../shelters';
import { loadChoices } from './label-choices';

async function importNotes(
  tx: Tx,
  before: Shelter,
  { kind, number }: Extract<Cause, { number: number }>,
  isNew: boolean,
): Promise<AuditNote[]> {
  const { undo, origin, actor, shelter, ...staged } = await tx.stagedImport.findUniqueOrThrow({
    where: { shelterId_number: { shelterId: before.id, number } },
    select: { origin: true, actor: true, report: true, undo: true, shelter: true },
  });
  const report = staged.report as unknown as ImportReport;
  if (kind === 'undo' && undo)
    return [{ actor: undo.actor, topic: 'data', summary: describeUndo(number, report) }];
  return [
    ...(isNew ? [{ actor, ...SHELTER_MADE }] : []),
    // The command line can set the time zone, and publish, along with an import.
    ...settingChanges(before, shelter).map((summary) => ({ actor, topic: 'settings' as const, summary })),
    { actor, topic: 'data', summary: describeImport(number, origin, report) },
  ];
}

/** Runs `record`, and logs what it stored. The log is read from the rows, so that no caller can leave it out. */
export async function logChange(
  tx: Tx,
  before: Shelter,
  cause: Cause,
  isNew: boolean,
  record: () => Promise<void>,
): Promise<void> {
  const shelterId = before.id;
  const { _max } = await tx.labelChoice.aggregate({ where: { shelterId }, _max: { id: true } });
  await record();
  const notes = 'number' in cause ? await importNotes(tx, before, cause, isNew) : [];
  for (const change of labelChanges(await loadChoices(shelterId, tx))) {
    if (change.id > (_max.id ?? 0) && change.actor !== null)
      notes.push({ actor: change.actor, topic: 'labels', summary: describeLabelChange(change) });
  }
  for (const note of notes) await recordAudit(tx, { shelterId, ...note });
}
