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

/** A stay's column, by its species and its age on a day. */
function columnsOf({
  texts: { animal_type: type },
  numbers: { birthDay },
}: Stays): (row: number, day: Day) => number {
  const firstSpecies = type.values.indexOf(SPECIES[0]);
  return (row, day) => {
    const age = ageGroupOn(day, birthDay[row]);
    return (
      (type.codes[row] === firstSpecies ? 0 : AGES.length) + (age === 'baby' ? 0 : age === 'unknown' ? 2 : 1)
    );
  };
}

/** As in the save rate's live intakes: the outcome decides, where there is one. */
function neverAliveOf({ texts: { outcome }, numbers: { arrivedDead } }: Stays): (row: number) => boolean {
  const dead = outcome.values.indexOf('dead_on_arrival');
  return (row) => (outcome.codes[row] === 0 ? arrivedDead[row] === 1 : outcome.codes[row] === dead);
}

function enterRecords(snapshot: Snapshot, span: DaySpan, enter: Enter): void {
  const { stays } = snapshot;
  const [{ intake, outcome }, { intakeAt, outcomeAt }] = [stays.texts, stays.numbers];
  const [columnOn, neverAlive] = [columnsOf(stays), neverAliveOf(stays)];
  for (const row of staysBehind(snapshot, { measures: ['intakes'], filters, ...span })) {
    const line = neverAlive(row) ? 'dead_intakes' : BY_INTAKE[textAt(intake, row)];
    enter(line, columnOn(row, dayOf(intakeAt[row])), 1, row);
  }
  for (const row of staysBehind(snapshot, { measures: ['outcomes'], filters, ...span })) {
    const line = BY_OUTCOME[textAt(outcome, row)];
    const asked = line === 'shelter_euthanasia' && textAt(intake, row) === 'euthanasia_request';
    enter(asked ? 'owner_euthanasia' : line, columnOn(row, dayOf(outcomeAt[row])), 1, row);
  }
}

function enterCount(snapshot: Snapshot, line: LineName, day: Day, enter: Enter): void {
  const columnOn = columnsOf(snapshot.stays);
  for (const row of staysBehind(snapshot, { measures: ['in_care'], filters, from: day, to: day })) {
    enter(line, columnOn(row, day), 1, row);
  }
}

/** Follows each stay through the period, and enters what no intake or outcome accounts for. */
function enterDifferences(snapshot: Snapshot, { from, to }: DaySpan, enter: Enter): void {
  const { stays } = snapshot;
  const [{ intake, outcome, source, animal_type: type }, { intakeAt, outcomeAt }] = [
    stays.texts,
    stays.numbers,
  ];
  const { starts, ends } = presenceOf(snapshot);
  const [columnOn, neverAlive] = [columnsOf(stays), neverAliveOf(stays)];
  const countedOn = (day: Day): boolean[] => sourcesByCode(snapshot).map(({ census }) => covers(census, day));
  const [countedBefore, countedAfter] = [countedOn(from - 1), countedOn(to)];
  const inMatrix = type.values.map((each) => SPECIES.some((species) => species === each));

  const follow = (row: number, arrives: Day, leaves: Day): void => {
    const uncountedBefore = arrives < from && !countedBefore[source.codes[row]];
    const uncountedAfter = leaves > to && !countedAfter[source.codes[row]];
    if (uncountedBefore && uncountedAfter) return;
    const first = columnOn(row, Math.max(arrives, from - 1));
    const last = columnOn(row, Math.min(leaves, to));
    if (outcome.codes[row] === 0 && leaves <= to) enter('no_outcome', last, -1, row);
    if (intake.codes[row] === 0 && arrives >= from) enter('no_intake', first, 1, row);
    if (uncountedBefore) enter('other_source', first, 1, row);
    if (uncountedAfter) enter('other_source', last, -1, row);
    if (first === last) return;
    enter('grew_up', first, -1, row);
    enter('grew_up', last, 1, row);
  };

  for (let row = 0; row < starts.length; row++) {
    let arrives = starts[row];
    let leaves = ends[row];
    // A stay that is never in the count comes and goes on the day of its one record.
    if (arrives === 0 && leaves === 0)
      arrives = leaves = dayOf((outcome.codes[row] === 0 ? intakeAt : outcomeAt)[row]);
    if (arrives > to || leaves < from || !inMatrix[type.codes[row]]) continue;
    if (!neverAlive(row)) follow(row, arrives, leaves);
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
