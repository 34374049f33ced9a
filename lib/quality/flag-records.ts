/** Each function finds one kind of fault among a shelter's current records. */
import { NONE, rowsWhere, textAt } from '@/lib/domain/columns';
import { eachMoment, eventKey, isCurrent, NEVER, SET_ASIDE } from '@/lib/domain/history/fold';
import { rowMate } from '@/lib/domain/history/ledger';
import type { Revision } from '@/lib/domain/history/revise';
import { INTAKE } from '@/lib/domain/records';
import { dayOf } from '@/lib/domain/time';
import { CATEGORY_NAMES } from '@/lib/domain/vocabulary';
import { formatDay } from '@/lib/format/dates';
import { formatCount } from '@/lib/format/numbers';
import { lowerFirst } from '@/lib/format/words';

export interface Flagged<Facts> {
  /** Rows of the ledger, in the order imported. */
  rows: Int32Array;
  problem: (row: number) => string;
  facts: Facts;
}

function countWhere(rows: Int32Array, passes: (row: number) => boolean): number {
  return rows.reduce((sum, row) => sum + Number(passes(row)), 0);
}

/** A record that a later import gave again is no repeat: that is how exports overlap. */
export function flagRepeats({ ledger, fold }: Revision): Flagged<Record<'intakes' | 'conflicting', number>> {
  const { layers, layerOf, records } = ledger;
  const keptFor = new Int32Array(records.length).fill(-1);
  const keptOfEvent = new Map<number, number>();
  eachMoment(ledger, (rows, start, end) => {
    if (end - start === 1) return;
    keptOfEvent.clear();
    for (let i = end - 1; i >= start; i--) {
      const [row, event] = [rows[i], eventKey(ledger, rows[i])];
      const kept = keptOfEvent.get(event);
      if (isCurrent(fold, row)) keptOfEvent.set(event, row);
      else if (kept === undefined || fold.standing[row] === SET_ASIDE) continue;
      else if (layers[layerOf[kept]].batch === layers[layerOf[row]].batch) keptFor[row] = kept;
    }
  });
  const { label } = records.texts;
  const conflicts = (row: number): boolean => label.codes[row] !== label.codes[keptFor[row]];
  const rows = rowsWhere(records.length, (row) => keptFor[row] >= 0);
  return {
    rows,
    problem: (row) => {
      const kept = keptFor[row];
      const place = `Line ${formatCount(records.numbers.line[kept])}${layerOf[kept] === layerOf[row] ? '' : ' of another file'}`;
      if (!conflicts(row)) return `${place} is counted instead.`;
      return `${place} is counted instead. It says “${textAt(label, kept)}” where this says “${textAt(label, row)}”.`;
    },
    facts: {
      intakes: countWhere(rows, (row) => records.numbers.kind[row] === INTAKE),
      conflicting: countWhere(rows, conflicts),
    },
  };
}

export function flagSetAside({ ledger, fold }: Revision): Flagged<{ movements: number }> {
  const labelOf = (row: number): (typeof ledger.labelling.labels)[number] =>
    ledger.labelling.labels[ledger.labelling.ofRecord[row]];
  const isService = (row: number): boolean => row >= 0 && labelOf(row).category === 'service';
  const isMovement = (row: number): boolean => !isService(row) && !isService(rowMate(ledger, row));
  const rows = rowsWhere(
    fold.goneAt.length,
    (row) => fold.standing[row] === SET_ASIDE && fold.goneAt[row] === NEVER,
  );
  return {
    rows,
    problem: (row) => {
      const { kind, label, category } = labelOf(
        isMovement(row) || isService(row) ? row : rowMate(ledger, row),
      );
      return `The ${kind} label “${label}” means: ${lowerFirst(CATEGORY_NAMES[kind][category] ?? category)}.`;
    },
    facts: { movements: countWhere(rows, isMovement) },
  };
}

export function flagBackwards({ ledger, fold }: Revision): Flagged<object> {
  const { at, namedIntakeAt } = ledger.records.numbers;
  return {
    rows: rowsWhere(at.length, (row) => dayOf(namedIntakeAt[row]) > dayOf(at[row]) && isCurrent(fold, row)),
    problem: (row) => `Its row gives the intake as ${formatDay(dayOf(namedIntakeAt[row]))}.`,
    facts: {},
  };
}

export function flagBirthDates({ ledger, fold, added }: Revision): Flagged<{ staysWithoutAge: number }> {
  const { length, numbers, texts } = ledger.records;
  const { intake, outcome } = added.origins;
  const isOdd = Uint8Array.from(texts.oddBirthDate.codes, (code, row) =>
    Number(code !== 0 && isCurrent(fold, row)),
  );
  let staysWithoutAge = 0;
  for (let stay = 0; stay < added.stays.length; stay++) {
    const [came, left] = [intake.row[stay], outcome.row[stay]];
    // An outcome's birth date serves where the intake has none, but not if it falls after the intake.
    const needed = came >= 0 && left >= 0 && numbers.birthDay[came] === NONE;
    if (needed && numbers.birthDay[left] > dayOf(numbers.at[came])) isOdd[left] = 1;
    if ((isOdd[came] || isOdd[left]) && added.stays.numbers.birthDay[stay] === NONE) staysWithoutAge++;
  }
  const isSecondOfRow = (row: number): boolean => rowMate(ledger, row) === row - 1 && isOdd[row - 1] === 1;
  return {
    rows: rowsWhere(length, (row) => isOdd[row] === 1 && !isSecondOfRow(row)),
    problem: (row) =>
      numbers.birthDay[row] === NONE
        ? `The birth date “${textAt(texts.oddBirthDate, row)}” is unreadable, after the visit began, or too long ago.`
        : `The birth date, ${formatDay(numbers.birthDay[row])}, is after the animal came in.`,
    facts: { staysWithoutAge },
  };
}

/** Systems count both end days, or whole 24 hours, so a single day is a difference of method. */
const DAYS_OF_LEEWAY = 1;

export function flagDays({
  ledger,
  added,
}: Revision): Flagged<Record<'compared' | 'daysInFiles' | 'daysByDates', number>> {
  const { at, namedIntakeAt, fileDays } = ledger.records.numbers;
  const nights = new Int32Array(at.length).fill(NONE);
  const facts = { compared: 0, daysInFiles: 0, daysByDates: 0 };
  added.origins.outcome.row.forEach((row, stay) => {
    if (row < 0 || fileDays[row] === NONE) return;
    const start = namedIntakeAt[row] === NONE ? added.stays.numbers.intakeAt[stay] : namedIntakeAt[row];
    if (start === NONE || dayOf(start) > dayOf(at[row])) return;
    nights[row] = dayOf(at[row]) - dayOf(start);
    facts.compared++;
    facts.daysInFiles += fileDays[row];
    facts.daysByDates += nights[row];
  });
  return {
    rows: rowsWhere(
      at.length,
      (row) => nights[row] !== NONE && Math.abs(fileDays[row] - nights[row]) > DAYS_OF_LEEWAY,
    ),
    problem: (row) =>
      `The days column says ${formatCount(fileDays[row])}, and the dates give ${formatCount(nights[row])}.`,
    facts,
  };
}
