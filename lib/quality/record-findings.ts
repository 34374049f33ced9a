import { REJECTION_NAMES } from '@/lib/domain/records';
import { valuesOf } from '@/lib/domain/vocabulary';
import { countOf, formatCount, formatDays } from '@/lib/format/numbers';
import { listOf, lowerFirst } from '@/lib/format/words';
import { LABELS, sentences, shareOf, UPLOAD, type Finding } from './finding';
import type { RecordFacts } from './inspect-records';
import { LIST_NAMES, RECORD_LISTS, type ListName } from './record-lists';

type Words = Omit<Finding, 'id' | 'title' | 'count' | 'rows'>;

const CORRECT = 'in your records system, then export and upload the period again';

const WORDS: Record<ListName, (count: number, facts: RecordFacts) => Words> = {
  rejected: (count, { rowsRead, rejectedFor }) => {
    const reasons = valuesOf(REJECTION_NAMES).flatMap((reason) => {
      const rows = rejectedFor[reason];
      return rows ? `${lowerFirst(REJECTION_NAMES[reason])} (${formatCount(rows)})` : [];
    });
    return {
      affectsFigures: true,
      found: `${shareOf(count, rowsRead, 'row')} could not be used: ${reasons.join('; ')}.`,
      effect:
        'A rejected row is in no figure, so counts of intakes or outcomes are short by those that no other file gave.',
      remedy: `Correct each row ${CORRECT}. A row stays listed here for as long as its import stands.`,
      action: UPLOAD,
    };
  },
  repeats: (count, { repeats: { intakes, conflicting } }) => {
    const kinds = [
      intakes > 0 && countOf(intakes, 'intake'),
      count > intakes && countOf(count - intakes, 'outcome'),
    ];
    return {
      affectsFigures: conflicting > 0,
      found: sentences(
        `${listOf(kinds.filter((kind) => kind !== false))} had the same animal, date and time as another in the same import.`,
        conflicting > 0 && `The labels differ in ${formatCount(conflicting)} of them.`,
      ),
      effect: sentences(
        `Each event is counted once, so the figures hold ${countOf(count, 'record')} fewer than the files do.`,
        conflicting > 0 && 'Where the labels differ, the last row decides the category.',
      ),
      remedy:
        conflicting > 0
          ? `Where the labels differ, delete the wrong record ${CORRECT}. The others need nothing.`
          : 'Nothing needs doing. If there are many, the export may be joining two tables.',
    };
  },
  'set-aside': (count, { setAside: { movements } }) => ({
    affectsFigures: false,
    found: sentences(
      movements > 0 &&
        `${countOf(movements, 'record is a move', 'records are moves')} to or from a foster home.`,
      count > movements &&
        `${countOf(count - movements, 'record is', 'records are')} of animals that were never admitted, such as clinic visits and lost reports.`,
    ),
    effect: 'They are kept, but counted in nothing. A fostered animal is still in care, so its stay runs on.',
    remedy:
      'Nothing needs doing. If one of these labels means a true intake or outcome here, change its category.',
    action: LABELS,
  }),
  backwards: (count) => ({
    affectsFigures: true,
    found: `${countOf(count, 'outcome is', 'outcomes are')} dated before the intake on the same row.`,
    effect:
      'No stay has negative days. Both records are counted, and are paired with the animal’s other records by date. One that finds no partner is left out of length of stay.',
    remedy: `Correct the date ${CORRECT}. If there are many, the export pairs each outcome with the wrong visit: undo its import, and upload intakes and outcomes as two files instead.`,
    action: UPLOAD,
  }),
  'birth-dates': (count, { birthDates: { staysWithoutAge } }) => ({
    affectsFigures: staysWithoutAge > 0,
    found: `${countOf(count, 'row has', 'rows have')} a birth date that cannot be read, is after the animal’s visit began, or is impossibly long ago.`,
    effect: sentences(
      'The record is counted, and only that date is ignored.',
      staysWithoutAge > 0
        ? `It leaves ${countOf(staysWithoutAge, 'stay')} under “Age unknown”.`
        : 'Another record or column gives the age of each.',
    ),
    remedy: `Correct the birth date ${CORRECT}.`,
  }),
  days: (count, { days: { compared, daysInFiles, daysByDates } }) => ({
    affectsFigures: false,
    found: `For ${shareOf(count, compared, 'outcome')}, the file’s own count of days differs from its dates by more than a day.`,
    effect: `None: Homeward always counts from the dates. Over those ${countOf(compared, 'outcome')}, the column averages ${formatDays(daysInFiles / compared)} and the dates give ${formatDays(daysByDates / compared)}, so a report that uses the column may not match these pages.`,
    remedy:
      'Nothing needs doing here. Ask whoever runs the records system what the column counts before quoting it.',
  }),
};

export function recordFindings(facts: RecordFacts): Finding[] {
  return LIST_NAMES.map((id) => {
    const { title, right } = RECORD_LISTS[id];
    const count = facts.counts[id];
    const rows = [{ label: 'See the rows', path: `/quality/${id}`, right }];
    return { id, title, count, rows, ...WORDS[id](count, facts) };
  });
}
