import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeTables, type TableDescription } from './describe-tables';
import type { SavedMapping } from './mapping/fields';
import { isPersonal } from './mapping/header-meanings';
import { parseMappingFile } from './mapping/mapping-file';
import { openFiles } from './read-files';
import { eventsOf, file, OPTIONS, readOne } from './testing';

async function describeTexts(texts: string[], mappings: SavedMapping[] = []): Promise<TableDescription[]> {
  const tables = await openFiles(texts.map((text, i) => file(`folder/${i}.csv`, text)));
  return describeTables(tables, { ...OPTIONS, mappings });
}

/** Each column is `header=value`, then `>field` if it should be used. The values are invented. */
const EXPORTS: [string, string, string][] = [
  [
    'Long Beach',
    'stays',
    `Kennel ID=K1; Animal ID=A1>animalId; Animal Name=Rex>name; Animal Type=DOG>animalType; Primary Color=TAN>color;
    Secondary Color=WHITE>secondaryColor; Sex=Neutered>sex; DOB=2020-01-01>birthDate; Intake Date=2024-01-02>intakeDate;
    Intake Condition=NORMAL>condition; Reason for Intake=MOVE; Intake Type=STRAY>intakeType; Intake Subtype=OTC;
    Outcome Date=2024-01-05>outcomeDate; Crossing=1 Main St; Outcome Type=RESCUE>outcomeType; Outcome Subtype=X>outcomeSubtype;
    intake_is_dead=Alive on Intake; outcome_is_dead=False; was_outcome_alive=1`,
  ],
  [
    'Chameleon',
    'stays',
    `kennel=DW1; animalid=A1>animalId; intype=OWNER SUR>intakeType; insubtype=OTC; indate=2024/01/02 10:00:00+00>intakeDate;
    surreason=COST; outtype=EUTH>outcomeType; outsubtype=MEDICAL>outcomeSubtype; outdate=2024/01/05>outcomeDate; animaltype=CAT>animalType;
    sex=S>sex; sourcezipcode=40200; ObjectId=1`,
  ],
  [
    'Louisville',
    'stays',
    `AnimalID=A1>animalId; IntakeDate=2024-01-02>intakeDate; IntakeType=STRAY>intakeType; PrimaryBreed=PUG>breed;
    SecondaryBreed=MIX; Gender=MALE>sex; IntakeReason=MOVE; IntakeInternalStatus=NORMAL; ReproductiveStatusAtOutcome=ALTERED;
    ReproductiveStatusAtIntake=FERTILE>neutered; OutcomeDate=>outcomeDate; OutcomeType=>outcomeType; OutcomeReason=`,
  ],
  [
    'Los Angeles',
    'intakes',
    `Shelter=N CENTRA; Animal ID#=A1>animalId; Intake Date=01/02/2024>intakeDate; Intake Type=STRAY>intakeType;
    Animal Type=DOG>animalType; Group=TERRIER; Breed 1=PUG>breed; Breed 2=MIX`,
  ],
  [
    'Montgomery County',
    'intakes',
    `Animal ID=A1>animalId; Intake Type=OWNER SUR>intakeType; In Date=01/02/2024>intakeDate; Pet name=REX>name;
    Pet Age=2 YEARS>age; Pet Size=MED; URL Link=x`,
  ],
  [
    'Shelterluv intakes',
    'intakes',
    `Animal ID=X-A-1>animalId; Intake From Name=Dog; Name=Rex>name; Species=Dog>animalType; Altered=Yes>neutered;
    Age (Months)=14>ageMonths; Intake Date=01/02/2024>intakeDate; Intake Type=Stray>intakeType; Intake Subtype=ACO`,
  ],
  [
    'Shelterluv outcomes',
    'outcomes',
    `Animal ID=X-A-1>animalId; Outcome To Person Name=A Person; Outcome Date=01/05/2024>outcomeDate;
    Outcome Type=Adoption>outcomeType`,
  ],
  [
    'PetPoint',
    'stays',
    `Animal #=A1>animalId; Animal Name=Rex>name; Species=Dog>animalType; Animal Type=Large; Gender=M>sex; Date Of Birth=5/2/2017>birthDate;
    Intake Date/Time=5/2/2018 1:17 PM>intakeDate; Intake Type=Stray>intakeType; Outcome Date=5/9/2018 1:17 PM>outcomeDate;
    Release Date=5/10/2018 1:17 PM; Outcome Type=Adoption>outcomeType; Outcome Person Name=A Person; Out Email=a@example.org; Out Cell Phone=555`,
  ],
  [
    'San Jose',
    'stays',
    `AnimalID=A1>animalId; AnimalName=REX>name; AnimalType=DOG>animalType; Sex=SPAYED>sex; DOB=2020-01-01>birthDate; Age=4 YEARS>age;
    IntakeDate=2024-01-02>intakeDate; IntakeCondition=MED R>condition; IntakeType=STRAY>intakeType; IntakeReason=IP ADOPT;
    OutcomeDate=2024-01-05>outcomeDate; OutcomeType=RTF>outcomeType; OutcomeCondition=HEALTHY; LastUpdate=2024-02-01`,
  ],
  [
    'Austin’s intakes joined to their outcomes',
    'stays',
    `animal_id_outcome=A1; outcome_type=Adoption>outcomeType; outcome_datetime=2024-01-05 14:00:00>outcomeDate; outcome_hour=14;
    outcome_monthyear=2024-01; outcome_number=1; animal_id_intake=A1>animalId; intake_type=Stray>intakeType;
    intake_datetime=2024-01-02 09:00:00>intakeDate; intake_hour=9; intake_number=1; time_in_shelter=3 days`,
  ],
  [
    'types beside categories',
    'stays',
    `Animal Key=1>animalId; Date Acquired=2024-01-02>intakeDate; Intake Category=Live; Intake Type=Stray>intakeType;
    Outcome Date=2024-01-05>outcomeDate; Outcome Category=Live; Outcome Type=Adoption>outcomeType`,
  ],
  [
    'a home-made sheet',
    'stays',
    `Pet No.=1>animalId; Kind=Cat>animalType; M/F=Female>sex; Date In=2 Jan 2024>intakeDate; Time In=9:30 am>intakeTime;
    Source=Stray>intakeType; Date Out=5 Jan 2024>outcomeDate; Outcome=Adopted>outcomeType; Age=3`,
  ],
  [
    'plain words',
    'outcomes',
    `Animal Number=1>animalId; Date=2024-01-05>outcomeDate; Time=14:00>outcomeTime; Type=Adoption>outcomeType; Subtype=Event>outcomeSubtype`,
  ],
];

test.each(EXPORTS)('is sure of %s', async (_, shape, spec) => {
  const columns = spec.split(/;\s*/).map((column) => column.split(/[=>]/));
  const [table] = await describeTexts([
    `${columns.map(([header]) => header)}\n${columns.map(([, value]) => value)}\n`,
  ]);
  const expected = Object.fromEntries(
    columns.filter(([, , field]) => field).map(([header, , field]) => [field, header]),
  );
  expect(table.doubts).toEqual([]);
  expect([table.origin, table.mapping]).toEqual(['proposed', { shape, columns: expected }]);
});

test.each([
  ['ID,Intake Date,Intake Type\n1,2024-01-02,Stray', /"ID" may be the animal ID/],
  ['Animal ID,Seen,Intake Type\n1,2024-01-02,Stray', /"Seen" may be the intake date/],
  [
    'Animal ID,Intake Date,Intake Date,Intake Type\n1,2024-01-02,2024-01-03,Stray',
    /Both "Intake Date" and "Intake Date \(2\)"/,
  ],
  ['Animal ID,Intake Date,Intake Type\n1,Tuesday,Stray', /"Tuesday", which cannot be read as dates/],
  ['Animal ID,Date,Type\n1,2024-01-02,Stray\n1,2024-01-05,Adoption', /both intakes and outcomes/],
  ['Animal ID,Intake Date,Intake Type,Outcome Type\n1,2024-01-02,Stray,Adoption', /outcome date/],
  [
    'Animal ID,Intake Date,Intake Type,Due Out,Outcome Type\n1,2024-01-02,Stray,2024-01-07,Adoption',
    /"Due Out" may be/,
  ],
  [
    'sheltercode,intakedate,movementdate,movementtype,deceaseddate\nC1,2024-01-02,,,2024-01-04',
    /"deceaseddate" records deaths/,
  ],
])('doubts %j', async (text, doubt) => {
  const [table] = await describeTexts([text]);
  expect([table.sure, table.doubts.join('\n')]).toEqual([false, expect.stringMatching(doubt)]);
});

test('outcomes with an intake date only name the intake, when a file of intakes is beside them', async () => {
  const outcomes = 'Animal ID,Intake Date,Outcome Date,Outcome Type\n1,2024-01-02,2024-01-05,Adoption';
  expect((await describeTexts([outcomes]))[0].mapping.shape).toBe('stays');
  expect(
    (await describeTexts([outcomes, 'Animal ID,Intake Date,Intake Type\n1,2024-01-02,Stray']))[0].mapping
      .shape,
  ).toBe('outcomes');
});

test('shows raw values beside what they were read as, and no personal ones', async () => {
  const [table] = await describeTexts([
    'Animal ID,Intake Date,Intake Type,Finder Phone\n01,25/1/24 2:05 PM,OWNER SUR,555\n01,soon,Zap,556',
  ]);
  expect(table.samples.map(({ values }) => values.map(({ raw, read }) => [raw, read]))).toEqual([
    [['01', '01']],
    [
      ['25/1/24 2:05 PM', '2024-01-25 14:05'],
      ['soon', null],
    ],
    [
      ['OWNER SUR', 'Owner surrender'],
      ['Zap', 'Unclassified'],
    ],
  ]);
  expect([table.columnsLeftOut, table.columns[3]]).toEqual([
    ['Finder Phone'],
    { header: 'Finder Phone', personal: true, examples: [] },
  ]);
});

describe('a mapping by hand', () => {
  const text = 'Tier,Am,Grund\n7,02.01.2024,Fund\n';
  const mapping: SavedMapping = {
    shape: 'intakes',
    columns: { animalId: 'tier', intakeDate: 'Am', intakeType: 'Grund' },
    dateOrder: 'day_first',
  };

  test('is asked for, with a draft that is a valid mapping file', async () => {
    const message = await readOne(text).then(
      () => '',
      (error: Error) => error.message,
    );
    expect(message).toMatch(/columns of export.csv are not clear[^]*--mapping/);
    expect(parseMappingFile('m.json', Buffer.from(message.slice(message.indexOf('\n['))))).toMatchObject([
      { file: 'export.csv' },
    ]);
  });

  test('is used from a file', async () => {
    const mappings = parseMappingFile('m.json', Buffer.from(`\ufeff${JSON.stringify(mapping)}`));
    expect(eventsOf(await readOne(text, { mappings }))).toEqual(['7 intake 2024-01-02 00:00 Fund']);
  });

  test('is remembered for the same headers in any order or case, and for no others', async () => {
    const [{ signature }] = await describeTexts([text]);
    const tables = await describeTexts(
      ['GRUND,am,Tier\nFund,1.1.24,7', 'Tier,Am,Grund,Art\n7,1.1.24,Fund,x'],
      [{ ...mapping, signature }],
    );
    expect(tables.map(({ origin, sure }) => [origin, sure])).toEqual([
      ['saved', true],
      ['proposed', false],
    ]);
  });

  test('names a column or a field that does not exist', async () => {
    const [table] = await describeTexts(
      [text],
      [{ ...mapping, file: '0.csv', columns: { animalId: 'Hund' } }],
    );
    expect(table.doubts).toEqual([
      expect.stringContaining('"Hund", but there is no such column'),
      'A column is needed for the intake date.',
    ]);
    expect(() =>
      parseMappingFile('m.json', Buffer.from('{"shape":"stays","columns":{"owner":"x"}}')),
    ).toThrow(/owner/);
  });
});

test('never proposes a personal column, or one column twice, whatever the headers', async () => {
  const word = fc.constantFrom(
    'Animal',
    'Intake',
    'Outcome',
    'Date',
    'Type',
    'ID',
    'Name',
    'Owner',
    'Person',
    'Sex',
    'Time',
    'Address',
    '#',
    'é(',
  );
  const column = fc.tuple(
    fc.array(word, { minLength: 1, maxLength: 3 }),
    fc.constantFrom('Dog', 'Male', 'Stray', 'Adoption', '2024-01-02', '9:30', ''),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(column, { minLength: 2, maxLength: 10 }), async (columns) => {
      const [table] = await describeTexts([
        `${columns.map(([words]) => words.join(' '))}\n${columns.map(([, value]) => value)}\n`,
      ]);
      const used = Object.values(table.mapping.columns);
      expect(used.filter((header) => /Owner|Person|Address/.test(header) || isPersonal(header))).toEqual([]);
      expect(new Set(used).size).toBe(used.length);
    }),
    { seed: 2, numRuns: 200 },
  );
});
