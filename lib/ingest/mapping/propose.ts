import type { Kind } from '@/lib/domain/vocabulary';
import type { RawTable } from '../tables/raw-table';
import { ColumnChoice, emptyOrMostly, fieldName, mostly } from './column-choice';
import {
  type Column,
  columnsOf,
  firstOfOtherKind,
  isAge,
  isAnimalType,
  isDate,
  isEmpty,
  isLabel,
  isSex,
  isTime,
  kindOfLabels,
} from './column-profile';
import { type Field, FIELD_NAMES, fieldsOf, type Mapping, NEEDED_FIELDS, type RowShape } from './fields';
import { findLayout, type Layout } from './layouts';

export interface Proposal {
  mapping: Mapping;
  layout?: Layout;
  /** Why a person has to look. With none, the proposal is sure. */
  doubts: string[];
}

const KINDS: readonly Kind[] = ['intake', 'outcome'];
const BY_HEADER_ALONE: readonly Field[] = [
  'name',
  'breed',
  'color',
  'secondaryColor',
  'sex',
  'neutered',
  'condition',
  'birthDate',
  'outcomeSubtype',
  'ageYears',
  'ageMonths',
  'ageDays',
  'fileDays',
];

function chooseEvent(choice: ColumnChoice, kind: Kind): void {
  const date = `${kind}Date` as const;
  const type = `${kind}Type` as const;
  // A bare Outcome is a date or a type, and an Outcome Time a date or a time, as its values show.
  const plainlyDate = (column: Column): boolean =>
    !column.meanings.has(type) && !column.meanings.has(`${kind}Time`);
  choice.give(
    date,
    choice.best(date, (column) => mostly(isDate)(column) || (plainlyDate(column) && isEmpty(column))),
  );
  const unreadable = choice.chosen[date] ? [] : choice.best(date, plainlyDate);
  choice.give(date, unreadable);
  if (unreadable.length > 0 && !unreadable[0].values.some(isDate)) {
    const example = unreadable[0].values.find((value) => value !== '');
    choice.doubts.push(
      `"${unreadable[0].header}" holds values such as "${example}", which cannot be read as dates.`,
    );
  }
  choice.give(`${kind}Time`, choice.best(`${kind}Time`, emptyOrMostly(isTime)));

  choice.give(
    type,
    choice.best(type, (column) => !mostly(isDate)(column)),
  );
  // A reason or a source is the type only where its values are labels that are known.
  choice.give(type, choice.best(`${kind}Reason`, mostly(isLabel(kind), 0.4)));
}

function chooseDescription(choice: ColumnChoice): void {
  choice.give('animalType', choice.best('animalType', mostly(isAnimalType, 0.2)));
  choice.give('animalType', choice.best('animalType'));
  choice.give('animalType', choice.best('someType', mostly(isAnimalType, 0.2)));
  for (const field of BY_HEADER_ALONE) choice.give(field, choice.best(field));
  for (const field of ['age', 'ageAtOutcome'] as const)
    choice.give(field, choice.best(field, mostly(isAge, 0.2)));
  choice.give('animalType', choice.free().filter(mostly(isAnimalType, 0.8)).slice(0, 1));
  choice.give('sex', choice.free().filter(mostly(isSex, 0.7)).slice(0, 1));
}

const UNMIX = 'Export the two as separate files, or add a column that says Intake or Outcome on each row.';

/** A log may be sorted by kind, or begin with weeks of intakes, so its first rows don't speak for the rest. */
function doubtIfMixed({ chosen, doubts }: ColumnChoice, table: RawTable, kind: Kind): void {
  const column = chosen[`${kind}Type`];
  const odd = column?.meanings.has('someType') && firstOfOtherKind(table, column, kind);
  if (!odd) return;
  doubts.push(
    `"${column?.header}" seems to hold both intakes and outcomes: it begins with ${kind}s, but line ${odd.line} has "${odd.label}". ${UNMIX}`,
  );
}

/** A plain Date and Type belong to the one kind of record that the file shows. */
function chooseVague(choice: ColumnChoice, table: RawTable): void {
  const { chosen } = choice;
  for (const kind of KINDS) {
    choice.give(
      `${kind}Type`,
      choice.best('someType', (column) => kindOfLabels(column) === kind),
    );
  }
  const kinds = KINDS.filter((kind) => chosen[`${kind}Type`]);
  if (kinds.length === 1 && !chosen[`${kinds[0]}Date`]) {
    choice.give(`${kinds[0]}Date`, choice.best('someDate', emptyOrMostly(isDate)));
    choice.give(`${kinds[0]}Time`, choice.best('someTime', mostly(isTime)));
    doubtIfMixed(choice, table, kinds[0]);
  }
  if (kinds.length === 1 && kinds[0] === 'outcome') choice.give('outcomeSubtype', choice.best('someSubtype'));
}

/** The last resort, always with a doubt: what the values alone suggest. */
function guessTheRest(choice: ColumnChoice): void {
  const { chosen } = choice;
  choice.guess('animalId', choice.best('someId'));
  for (const kind of KINDS) {
    const onlyOutcomes = kind === 'intake' && !chosen.intakeDate && chosen.outcomeType;
    if (chosen[`${kind}Type`] || onlyOutcomes) continue;
    choice.guess(
      `${kind}Type`,
      choice.free().filter((column) => !column.meanings.has('condition') && kindOfLabels(column) === kind),
    );
  }
  for (const kind of KINDS) {
    if (!chosen[`${kind}Type`] || chosen[`${kind}Date`]) continue;
    choice.guess(
      `${kind}Date`,
      choice.free().filter(mostly((value) => /\D/.test(value) && isDate(value), 0.8)),
    );
  }
}

function shapeOf({ chosen }: ColumnChoice): RowShape {
  const intakes = chosen.intakeDate ?? chosen.intakeType;
  const outcomes = chosen.outcomeDate ?? chosen.outcomeType;
  if (intakes && !outcomes) return 'intakes';
  return outcomes && !intakes ? 'outcomes' : 'stays';
}

function doubtsOf(choice: ColumnChoice, shape: RowShape): string[] {
  const needed: Field[] = [...NEEDED_FIELDS[shape], shape === 'intakes' ? 'intakeType' : 'outcomeType'];
  const doubts = needed
    .filter((field) => !choice.chosen[field])
    .map((field) => `No column was found for the ${fieldName(field)}.`);
  const [mixed] = choice.best(
    'someType',
    mostly((value) => KINDS.some((kind) => isLabel(kind)(value))),
  );
  if (mixed && doubts.length > 0) {
    doubts.push(`"${mixed.header}" seems to hold both intakes and outcomes. ${UNMIX}`);
  }
  const [deaths] = choice.best('deathDate', (column) => !isEmpty(column));
  const outcomes = choice.chosen.outcomeType;
  if (deaths && outcomes && shape !== 'intakes') {
    // Animal Shelter Manager keeps deaths beside its movements, not among them.
    const untold = deaths.values.some((value, row) => value !== '' && outcomes.values[row] === '');
    if (untold || !outcomes.values.some((value) => /euth|die|dea|doa/i.test(value))) {
      doubts.push(
        `"${deaths.header}" records deaths that "${outcomes.header}" leaves out, so live rates would come out too high. Give each death an outcome date and type first.`,
      );
    }
  }
  return [...doubts, ...choice.doubts];
}

/** Maps a table's columns by its layout, if that is known, and otherwise by its headers' meanings and its values. */
export function propose(table: RawTable): Proposal {
  const choice = new ColumnChoice(columnsOf(table));
  const layout = findLayout(table.headers);
  for (const field of FIELD_NAMES) {
    const header = layout?.columns[field];
    if (header) choice.give(field, choice.headed(header));
  }
  choice.give('animalId', choice.best('animalId'));
  for (const kind of KINDS) chooseEvent(choice, kind);
  chooseDescription(choice);
  if (!layout) {
    chooseVague(choice, table);
    guessTheRest(choice);
  }
  const shape = layout?.shape ?? shapeOf(choice);
  const columns: Mapping['columns'] = {};
  for (const field of fieldsOf(shape)) if (choice.chosen[field]) columns[field] = choice.chosen[field].header;
  return {
    mapping: { shape, columns, ...(layout?.source && { source: layout.source }) },
    layout,
    doubts: doubtsOf(choice, shape),
  };
}
