import { byName, NONE, textAt } from '@/lib/domain/columns';
import type { Revision } from '@/lib/domain/history/revise';
import { KINDS, REJECTION_NAMES, type Rejection, type RejectionReason } from '@/lib/domain/records';
import {
  flagBackwards,
  flagBirthDates,
  flagDays,
  flagRepeats,
  flagSetAside,
  type Flagged,
} from './flag-records';
import { LIST_NAMES, type ListedRow, type ListName } from './record-lists';

/** What an import's payload and report say of its files. */
export interface ImportedFiles {
  names: string[];
  rowsRead: number;
  rejections: (Rejection & { file: string })[];
}

/** Its rows are made a few at a time, as there can be millions. */
export interface RecordList {
  length: number;
  slice: (start: number, end: number) => ListedRow[];
}

export interface RecordFacts {
  counts: Record<ListName, number>;
  rowsRead: number;
  rejectedFor: Partial<Record<RejectionReason, number>>;
  repeats: ReturnType<typeof flagRepeats>['facts'];
  setAside: ReturnType<typeof flagSetAside>['facts'];
  birthDates: ReturnType<typeof flagBirthDates>['facts'];
  days: ReturnType<typeof flagDays>['facts'];
}

type Imports = ReadonlyMap<number, ImportedFiles>;

function rejectedRows(imports: Imports): ListedRow[] {
  return [...imports].flatMap(([importNumber, { rejections }]) =>
    rejections.map(({ file, line, column, value, reason }) => {
      const cell = [column && `column “${column}”`, value && `“${value}”`].filter(Boolean).join(', ');
      const problem = `${REJECTION_NAMES[reason]}${cell && `: ${cell}`}.`;
      return { importNumber, file, line, problem, at: NONE, source: '', animalId: '', kind: '' };
    }),
  );
}

function listed({ ledger }: Revision, imports: Imports, { rows, problem }: Flagged<unknown>): RecordList {
  const { numbers, texts } = ledger.records;
  const listedRow = (row: number): ListedRow => {
    const { batch, file, source } = ledger.layers[ledger.layerOf[row]];
    return {
      importNumber: batch.number,
      file: imports.get(batch.number)?.names[file] ?? '',
      line: numbers.line[row],
      source,
      animalId: textAt(texts.animalId, row),
      kind: KINDS[numbers.kind[row]],
      at: numbers.at[row],
      problem: problem(row),
    };
  };
  return { length: rows.length, slice: (start, end) => Array.from(rows.subarray(start, end), listedRow) };
}

/** `revision` is of all animals, and `imports` are those that stand, by number. */
export function inspectRecords(
  revision: Revision,
  imports: Imports,
): { facts: RecordFacts; lists: Record<ListName, RecordList> } {
  const [repeats, setAside] = [flagRepeats(revision), flagSetAside(revision)];
  const [birthDates, days] = [flagBirthDates(revision), flagDays(revision)];
  const lists = {
    rejected: rejectedRows(imports),
    repeats: listed(revision, imports, repeats),
    'set-aside': listed(revision, imports, setAside),
    backwards: listed(revision, imports, flagBackwards(revision)),
    'birth-dates': listed(revision, imports, birthDates),
    days: listed(revision, imports, days),
  };
  const rejectedFor: RecordFacts['rejectedFor'] = {};
  for (const { reason } of [...imports.values()].flatMap(({ rejections }) => rejections))
    rejectedFor[reason] = (rejectedFor[reason] ?? 0) + 1;
  const facts = {
    counts: byName(LIST_NAMES, (name) => lists[name].length),
    rowsRead: [...imports.values()].reduce((sum, { rowsRead }) => sum + rowsRead, 0),
    rejectedFor,
    repeats: repeats.facts,
    setAside: setAside.facts,
    birthDates: birthDates.facts,
    days: days.facts,
  };
  return { facts, lists };
}
