import { headerKey } from '../tables/header';
import type { Field } from './fields';

const IN =
  '(?:intake|intk|in|income|incoming|admission|admit|admitted|arrival|arrived|impound|impounded|impoundment|entry|entered|receive|received|acquired|acquisition|broughtin|checkin)';
const OUT =
  '(?:outcome|outc|out|outgoing|outtake|disposition|dispo|disp|exit|release|released|departure|departed|discharge|discharged|left|checkout|movement)';
const OF = '(?:of|at|on|upon)?';
const ANIMAL = '(?:animal|pet|dog|cat)s?';
const ITS = `(?:${ANIMAL})?`;
const NUMBER = '(?:id|idno|idnumber|no|num|nbr|number|code|key|identifier|ref|reference)';
const DATE = '(?:date|dt|day|on|at)';
const MOMENT = '(?:date(?:and)?time|timestamp|dttm|ts)';
const TYPE = '(?:type|typ|category|method|kind)(?:name|desc|description)?';
/** Where a file has both, its Category is a coarser grouping of its Type. */
const PLAIN_TYPE = '(?:type|typ)(?:name|desc|description)?';
const FIRST = '(?:primary|main|base|predominant)?';
const COLOR = '(?:colou?r(?:s|ing)?)';
const ALTERED =
  '(?:is)?(?:pre|previously)?(?:altered|fixed|desexed|sterili[sz]ed|neutered|spay(?:ed)?(?:or)?neuter(?:ed)?|sn|reproductive)(?:status)?';

/** `intake date` and `date of intake`. */
function either(side: string, noun: string): string {
  return `${side}${noun}|${noun}${OF}${side}`;
}

/** The plain header, or the same at intake; failing those, at outcome. */
function described(noun: string): string[] {
  return [`${noun}|${either(IN, `(?:${noun})`)}`, either(OUT, `(?:${noun})`)];
}

function ageIn(unit: string): string[] {
  return [`${ITS}(?:age|${either(IN, 'age')})(?:in)?${unit}|${unit}old`];
}

/** Headers that are some field, but only the values or the other columns can say which. */
type Vague =
  | 'intakeReason'
  | 'outcomeReason'
  | 'someDate'
  | 'someTime'
  | 'someType'
  | 'someSubtype'
  | 'someId'
  | 'deathDate';
export type Meaning = Field | Vague;

/** Whole header keys, best first. They are matched whole, so that Owner Name or Outcome Zip fits nothing. */
const PATTERNS: Record<Exclude<Meaning, 'recordId'>, string[]> = {
  animalId: [
    `${ANIMAL}${NUMBER}|${NUMBER}${ANIMAL}|${ANIMAL}(?:unique|record|shelter)${NUMBER}`,
    `aid|ano|anumber|sheltercode|${either(IN, `${ANIMAL}${NUMBER}`)}`,
    either(OUT, `${ANIMAL}${NUMBER}`),
  ],
  intakeDate: [
    either('intake', MOMENT),
    either('intake', DATE),
    either(IN, MOMENT),
    either(IN, DATE),
    either(IN, 'time'),
    `${IN}|source${DATE}|datefound|founddate`,
  ],
  intakeTime: [either(IN, '(?:time|hour|timeofday)')],
  intakeType: [either('intake', PLAIN_TYPE), either('intake', TYPE), either(IN, TYPE), `${IN}|${IN}source`],
  intakeReason: [`${either(IN, '(?:reason|status|circumstances?)')}|reasonfor${IN}|source(?:name)?`],
  outcomeDate: [
    either('outcome', MOMENT),
    either('outcome', DATE),
    either(OUT, MOMENT),
    either(OUT, DATE),
    either(OUT, 'time'),
    OUT,
  ],
  outcomeTime: [either(OUT, '(?:time|hour|timeofday)')],
  outcomeType: [
    either('outcome', PLAIN_TYPE),
    either('outcome', TYPE),
    `${either(OUT, TYPE)}|(?:final)?${OUT}`,
    `${OUT}(?:status|result)`,
  ],
  outcomeReason: [`${OUT}reason|reasonfor${OUT}`],
  outcomeSubtype: [either(OUT, `sub${TYPE}`), `${OUT}details?`],
  name: [`${ANIMAL}name`, ...described('name')],
  animalType: [`${ITS}species(?:name)?`, either(ANIMAL, TYPE)],
  breed: [`${ITS}${FIRST}breeds?(?:name|1|primary)?`],
  color: [`${ITS}${FIRST}(?:coat)?${COLOR}(?:name|1|primary)?`],
  secondaryColor: [`second(?:ary)?${COLOR}|${COLOR}(?:2|secondary)`],
  sex: described(`${ITS}(?:sex|gender)(?:name)?`),
  neutered: described(ALTERED),
  condition: [either(IN, '(?:health)?cond(?:ition)?'), `${ITS}(?:health)?condition`],
  birthDate: [`${ITS}(?:est|estimated)?(?:dob|dateofbirth|birthdate|birthday|born)`],
  age: [either(IN, 'age'), `${ITS}(?:est|estimated)?age`],
  ageAtOutcome: [either(OUT, 'age')],
  ageYears: ageIn('(?:years?|yrs?)'),
  ageMonths: ageIn('(?:months?|mos?)'),
  ageDays: ageIn('days?'),
  fileDays: ['(?:total)?days(?:in|at)(?:shelter|care|custody)|lengthofstay(?:days)?|los(?:days)?'],
  someDate: [
    '(?:event|record|transaction|operation)?date(?:and)?time',
    '(?:event|transaction|operation)?date',
  ],
  someTime: ['(?:event)?time'],
  someType: ['(?:event|record|transaction|operation)?type|event'],
  someSubtype: ['(?:operation)?subtype'],
  someId: [`(?:shelter|unique)?${NUMBER}`, `(?:impound|case|intake|kennelcard|record)${NUMBER}`],
  deathDate: [either('(?:deceased|death|died|euthanasia|euthanized|euth)', 'date')],
};

const COMPILED = Object.entries(PATTERNS).map(
  ([meaning, patterns]) =>
    [meaning as Meaning, patterns.map((pattern) => new RegExp(`^(?:${pattern})$`))] as const,
);

/** What a header may mean, each with its rank: 0 is the best name for that meaning. */
export function meaningsOf(header: string): Map<Meaning, number> {
  // A remark on the format, as in "Intake Date (mm/dd/yyyy)", says nothing of the meaning.
  const key = headerKey(header.slice(0, 200).replace(/\((?:[dmyh\s/:.-]+|local|required|optional)\)/i, ''));
  const ranks = COMPILED.map(
    ([meaning, patterns]) => [meaning, patterns.findIndex((pattern) => pattern.test(key))] as const,
  );
  return new Map(ranks.filter(([, rank]) => rank >= 0));
}

export function isKnownHeader(cell: string): boolean {
  return cell.length < 80 && meaningsOf(cell).size > 0;
}

const PERSONAL =
  /person|owner|adopter|finder|guardian|customer|client|contact|staff|officer|volunteer|user|(first|last|full|sur|from|to)name|phone|mobile|cell|email|address|street|zip|postal|postcode|crossing|location|latitude|longitude|geo|chip|tagn|licen[sc]e|notes?$|comment|memo|by$/;

/** Whether a column may say who someone is or where they live. No such column is ever proposed. */
export function isPersonal(header: string): boolean {
  return PERSONAL.test(headerKey(header));
}
