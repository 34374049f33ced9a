import { Dictionary, NONE, takeText, type TextColumn } from '../columns';
import { animalTypeOf, isDeadCondition } from '../labels';
import { pairRecords, type Events, type Pair } from '../pairing';
import { INTAKE } from '../records';
import { ageGroupOn, firstKnownDay, RETURN_DAYS, type Stays } from '../stays';
import { dayOf } from '../time';
import { STATUS_NAMES, valuesOf, type Category, type Kind } from '../vocabulary';
import { isCurrent, type Fold } from './fold';
import { eachAnimal, type Ledger } from './ledger';

/** Where each stay's record of one kind came from, or `NONE`. */
export interface Origins {
  importNumber: Int32Array;
  file: Int32Array;
  line: Int32Array;
  /** Its row in the ledger, or -1. */
  row: Int32Array;
}

/** Stays in order of animal and stay number. */
export interface DerivedStays {
  stays: Stays;
  origins: Record<Kind, Origins>;
}

const STATUSES = valuesOf(STATUS_NAMES);
const PAIRED = ['animalKey', 'stayNumber', 'intake', 'outcome', 'intakeAt', 'status', 'returned'] as const;
type Paired = Record<(typeof PAIRED)[number], Int32Array>;

/** For each of an animal's stays, whether it is an adoption that came back in time. */
function returnsOf(pairs: Pair[], at: Int32Array, categoryOf: (row: number) => Category): boolean[] {
  const comebackDays: number[] = [];
  return pairs
    .toReversed()
    .map(({ intake, outcome }) => {
      const left = outcome >= 0 && categoryOf(outcome) === 'adoption' ? dayOf(at[outcome]) : Infinity;
      const back = left === Infinity ? undefined : comebackDays.findLast((day) => day >= left);
      const cameBack = intake >= 0 && ['owner_surrender', 'adoption_return'].includes(categoryOf(intake));
      if (cameBack) comebackDays.push(dayOf(at[intake]));
      return back !== undefined && back - left <= RETURN_DAYS;
    })
    .reverse();
}

function pairAnimals(ledger: Ledger, fold: Fold, events: Events, firstKey: number): Paired {
  const { length, numbers } = ledger.records;
  const { labels, ofRecord } = ledger.labelling;
  const [animalKey, stayNumber, intake, outcome, intakeAt, status, returned] = PAIRED.map(
    () => new Int32Array(length),
  );
  let [count, key] = [0, firstKey];
  // The fold left each animal's rows in order of kind and time.
  eachAnimal(ledger, (rows) => {
    const [intakes, outcomes]: number[][] = [[], []];
    for (let i = 0; i < rows.length; i++) {
      if (isCurrent(fold, rows[i])) (numbers.kind[rows[i]] === INTAKE ? intakes : outcomes).push(rows[i]);
    }
    const pairs = pairRecords(events, intakes, outcomes);
    const returns =
      pairs.length > 1 ? returnsOf(pairs, numbers.at, (row) => labels[ofRecord[row]].category) : null;
    for (let i = 0; i < pairs.length; i++, count++) {
      animalKey[count] = key;
      stayNumber[count] = i + 1;
      intake[count] = pairs[i].intake;
      outcome[count] = pairs[i].outcome;
      intakeAt[count] = pairs[i].intakeAt;
      status[count] = STATUSES.indexOf(pairs[i].status);
      returned[count] = returns?.[i] ? 1 : 0;
    }
    if (pairs.length > 0) key++;
  });
  const cut = (column: Int32Array): Int32Array => column.slice(0, count);
  return {
    animalKey: cut(animalKey),
    stayNumber: cut(stayNumber),
    intake: cut(intake),
    outcome: cut(outcome),
    intakeAt: cut(intakeAt),
    status: cut(status),
    returned: cut(returned),
  };
}

function textColumn(rows: Int32Array, valueOf: (row: number, stay: number) => string): TextColumn {
  const dictionary = new Dictionary();
  return {
    codes: rows.map((row, stay) => (row < 0 ? 0 : dictionary.code(valueOf(row, stay)))),
    values: dictionary.values,
  };
}

/** Rewrites a column that has no blanks afterwards, keeping the blank as its first value. */
function filled(column: TextColumn, rewrite: (value: string) => string): TextColumn {
  const rewritten = column.values.map(rewrite);
  return textColumn(column.codes, (code) => rewritten[code]);
}

/** Animals are numbered from `firstKey`. */
export function deriveStays(ledger: Ledger, fold: Fold, firstKey: number): DerivedStays {
  const { records, layers, layerOf } = ledger;
  const { numbers, texts } = records;
  const categoryOf = (row: number): Category =>
    ledger.labelling.labels[ledger.labelling.ofRecord[row]].category;
  const deadConditions = texts.condition.values.map(isDeadCondition);
  const arrivedDead = (row: number): boolean =>
    categoryOf(row) === 'dead_on_arrival' || deadConditions[texts.condition.codes[row]];
  const events = { at: numbers.at, namedIntakeAt: fold.namedIntakeAt, arrivedDead };
  const { intake, outcome, status, ...paired } = pairAnimals(ledger, fold, events, firstKey);

  const numberAt = (column: Int32Array, row: number): number => (row < 0 ? NONE : column[row]);
  const described = intake.map((row, stay) => (row < 0 ? outcome[stay] : row));
  // Strays are often named, and given a birth date, only after they come in.
  const named = described.map((row, stay) => (texts.name.codes[row] === 0 ? outcome[stay] : row));
  const birthDay = described.map((row, stay) => {
    if (numbers.birthDay[row] !== NONE) return numbers.birthDay[row];
    const later = numberAt(numbers.birthDay, outcome[stay]);
    const possible = later !== NONE && later <= dayOf(numbers.at[row]);
    return possible ? later : numbers.estimatedBirthDay[row];
  });
  const outcomeAt = outcome.map((row) => numberAt(numbers.at, row));
  const originsOf = (rows: Int32Array): Origins => ({
    importNumber: rows.map((row) => (row < 0 ? NONE : layers[layerOf[row]].batch.number)),
    file: rows.map((row) => (row < 0 ? NONE : layers[layerOf[row]].file)),
    line: rows.map((row) => numberAt(numbers.line, row)),
    row: rows,
  });

  const stays: Stays = {
    length: described.length,
    numbers: {
      ...paired,
      outcomeAt,
      birthDay,
      arrivedDead: intake.map((row) => Number(row >= 0 && arrivedDead(row))),
    },
    texts: {
      animalId: takeText(texts.animalId, described),
      name: takeText(texts.name, named),
      source: textColumn(described, (row) => layers[layerOf[row]].source),
      status: textColumn(status, (position) => STATUSES[position]),
      animal_type: filled(takeText(texts.animalType, described), animalTypeOf),
      breed: takeText(texts.breed, described),
      color: takeText(texts.color, described),
      sex: filled(takeText(texts.sex, described), (sex) => sex || 'unknown'),
      neutered: filled(takeText(texts.neutered, described), (neutered) => neutered || 'unknown'),
      age_group: textColumn(described, (_, stay) =>
        ageGroupOn(firstKnownDay(paired.intakeAt[stay], outcomeAt[stay]), birthDay[stay]),
      ),
      condition: takeText(texts.condition, described),
      intake: textColumn(intake, categoryOf),
      intake_label: takeText(texts.label, intake),
      outcome: textColumn(outcome, categoryOf),
      outcome_label: takeText(texts.label, outcome),
      outcome_subtype: takeText(texts.subtype, outcome),
    },
  };
  return { stays, origins: { intake: originsOf(intake), outcome: originsOf(outcome) } };
}
