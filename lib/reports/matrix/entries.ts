/** Puts single stays on the lines of the matrix. Every figure in it is a sum of these entries. */
import { runQuery, staysBehind } from '@/lib/analytics/run-query';
import { sourcesByCode } from '@/lib/analytics/stay-columns';
import type { Snapshot } from '@/lib/analytics/snapshot';
import { presenceOf } from '@/lib/analytics/presence';
import { textAt } from '@/lib/domain/columns';
import { covers } from '@/lib/domain/coverage';
import { ageGroupOn, type Stays } from '@/lib/domain/stays';
import { dayOf, type Day, type DaySpan } from '@/lib/domain/time';
import { AGES, INTAKE_LINES, OUTCOME_LINES, SPECIES, type LineName } from './layout';

export type Enter = (line: LineName, column: number, amount: 1 | -1, row: number) => void;

const filters = { animal_type: SPECIES };
const BY_INTAKE: Record<string, LineName> = INTAKE_LINES;
const BY_OUTCOME: Record<string, LineName> = OUTCOME_LINES;

function columnOn({ texts, numbers }: Stays, row: number, day: Day): number {
  const age = ageGroupOn(day, numbers.birthDay[row]);
  const first = textAt(texts.animal_type, row) === SPECIES[0] ? 0 : AGES.length;
  return first + (age === 'baby' ? 0 : age === 'unknown' ? 2 : 1);
}

/** As in the save rate's live intakes: the outcome decides, where there is one. */
function neverAlive({ texts, numbers }: Stays, row: number): boolean {
  const outcome = textAt(texts.outcome, row);
  return outcome === '' ? numbers.arrivedDead[row] === 1 : outcome === 'dead_on_arrival';
}

function enterRecords(snapshot: Snapshot, span: DaySpan, enter: Enter): void {
  const { stays } = snapshot;
  const { texts, numbers } = stays;
  for (const row of staysBehind(snapshot, { measures: ['intakes'], filters, ...span })) {
    const line = neverAlive(stays, row) ? 'dead_intakes' : BY_INTAKE[textAt(texts.intake, row)];
    enter(line, columnOn(stays, row, dayOf(numbers.intakeAt[row])), 1, row);
  }
  for (const row of staysBehind(snapshot, { measures: ['outcomes'], filters, ...span })) {
    const line = BY_OUTCOME[textAt(texts.outcome, row)];
    const asked = line === 'shelter_euthanasia' && textAt(texts.intake, row) === 'euthanasia_request';
    enter(asked ? 'owner_euthanasia' : line, columnOn(stays, row, dayOf(numbers.outcomeAt[row])), 1, row);
  }
}

function enterCount(snapshot: Snapshot, line: LineName, day: Day, enter: Enter): void {
  for (const row of staysBehind(snapshot, { measures: ['in_care'], filters, from: day, to: day })) {
    enter(line, columnOn(snapshot.stays, row, day), 1, row);
  }
}

/** Follows each stay through the period, and enters what no intake or outcome accounts for. */
function enterDifferences(snapshot: Snapshot, { from, to }: DaySpan, enter: Enter): void {
  const { stays } = snapshot;
  const { texts, numbers } = stays;
  const { starts, ends } = presenceOf(snapshot);
  const sources = sourcesByCode(snapshot);
  const inMatrix = texts.animal_type.values.map((type) => SPECIES.some((species) => species === type));

  const follow = (row: number, arrives: Day, leaves: Day): void => {
    const { census } = sources[texts.source.codes[row]];
    const uncountedBefore = arrives < from && !covers(census, from - 1);
    const uncountedAfter = leaves > to && !covers(census, to);
    if (uncountedBefore && uncountedAfter) return;
    const first = columnOn(stays, row, Math.max(arrives, from - 1));
    const last = columnOn(stays, row, Math.min(leaves, to));
    if (texts.outcome.codes[row] === 0 && leaves <= to) enter('no_outcome', last, -1, row);
    if (texts.intake.codes[row] === 0 && arrives >= from) enter('no_intake', first, 1, row);
    if (uncountedBefore) enter('other_source', first, 1, row);
    if (uncountedAfter) enter('other_source', last, -1, row);
    if (first === last) return;
    enter('grew_up', first, -1, row);
    enter('grew_up', last, 1, row);
  };

  for (let row = 0; row < stays.length; row++) {
    let arrives = starts[row];
    let leaves = ends[row];
    // A stay that is never in the count comes and goes on the day of its one record.
    if (arrives === 0 && leaves === 0) {
      arrives = leaves = dayOf((texts.outcome.codes[row] === 0 ? numbers.intakeAt : numbers.outcomeAt)[row]);
    }
    if (arrives > to || leaves < from || !inMatrix[texts.animal_type.codes[row]]) continue;
    if (!neverAlive(stays, row)) follow(row, arrives, leaves);
  }
}

/** Which parts of the matrix the files can speak for. */
export type Known = Record<'beginning' | 'intakes' | 'outcomes' | 'differences' | 'ending', boolean>;

export function enterStays(snapshot: Snapshot, span: DaySpan, enter: Enter): Known {
  const [{ figures }] = runQuery(snapshot, { measures: ['intakes', 'outcomes'], filters, ...span });
  const census = snapshot.coverage.flatMap((source) => source.census);
  const [beginning, ending] = [covers(census, span.from - 1), covers(census, span.to)];
  enterRecords(snapshot, span, enter);
  if (beginning) enterCount(snapshot, 'beginning', span.from - 1, enter);
  if (ending) enterCount(snapshot, 'ending', span.to, enter);
  if (beginning && ending) enterDifferences(snapshot, span, enter);
  return {
    beginning,
    ending,
    differences: beginning && ending,
    intakes: figures.intakes.value !== null,
    outcomes: figures.outcomes.value !== null,
  };
}
