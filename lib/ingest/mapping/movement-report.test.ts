import { expect, test } from 'vitest';
import { NONE } from '@/lib/domain/columns';
import { makeBatch } from '@/lib/domain/history/batch';
import { comparable, rebuild } from '@/lib/domain/testing/records';
import { dayOf } from '@/lib/domain/time';
import { readFiles } from '../read-files';
import { file, OPTIONS } from '../testing';

const REPORT = `id,intakedate,intakereason,sheltercode,speciesname,animalage,movementdate,movementtype,returndate,deceaseddate,puttosleep,isdoa
1,2024-01-02,Stray,C1,Cat,9 years,,,,2024-01-04,1,0
2,2024-01-02,Stray,C2,Cat,9 years,2024-01-03,Foster,,2024-01-09,0,0
3,2024-01-02,Stray,C3,Cat,9 years,,,,2024-01-02,0,1
4,2024-01-02,Stray,D4,Dog,9 years,2024-01-03,Foster,2024-01-05,2024-03-01,1,0
4,2024-01-02,Stray,D4,Dog,9 years,2024-01-06,Adoption,,2024-03-01,1,0
5,2024-01-02,Stray,D5,Dog,9 years,2024-01-05,Adoption,2024-01-10,2024-02-01,1,0
5,2024-01-02,Stray,D5,Dog,9 years,2024-01-12,Adoption,2024-01-22,2024-02-01,1,0
6,2024-01-02,Stray,D6,Dog,9 years,,,,,0,0
`;

test.each([1, 2])(
  'deaths in care and returns become records, when it is imported %i times',
  async (times) => {
    const files = await readFiles([file('animals.csv', REPORT)], OPTIONS);
    expect(files.map(({ name }) => name)).toEqual([
      'animals.csv',
      'animals.csv [returns]',
      'animals.csv [deaths]',
    ]);
    const stays = comparable(
      rebuild(Array.from({ length: times }, (_, at) => makeBatch(at + 1, files, false))).stays,
    );
    expect(
      stays.map(({ animalId, animal_type, intake, outcome, intakeAt, outcomeAt }) =>
        [
          animalId,
          animal_type,
          intake,
          outcome,
          outcomeAt === NONE ? 'open' : dayOf(outcomeAt) - dayOf(intakeAt),
        ].join(),
      ),
    ).toEqual([
      'C1,Cat,stray,euthanasia,2',
      'C2,Cat,stray,died,7',
      'C3,Cat,stray,dead_on_arrival,0',
      // It died in its new home.
      'D4,Dog,stray,adoption,4',
      'D5,Dog,stray,adoption,3',
      'D5,Dog,adoption_return,adoption,2',
      'D5,Dog,adoption_return,euthanasia,10',
      'D6,Dog,stray,,open',
    ]);
    expect(new Set(stays.map((stay) => stay.age_group))).toEqual(new Set(['unknown']));
  },
);
