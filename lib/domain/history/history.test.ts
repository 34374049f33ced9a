import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NONE } from '../columns';
import { anyChoice, anyFile, anyImports } from '../testing/arbitraries';
import { comparable, intake, minute, outcome, rebuild, recordFile, staysOf } from '../testing/records';
import { dayOf, isoMinute } from '../time';
import { makeBatch } from './batch';
import { isCurrent } from './fold';
import { reportImport } from './report';
import { revise } from './revise';

const time = (at) => (at === NONE ? '-' : isoMinute(at).slice(5).replace(' 00:00', ''));
const brief = (stays) =>
  comparable(stays).map((s) => `${s.animalId} ${time(s.intakeAt)} > ${time(s.outcomeAt)} ${s.status}`);
const paired = (...rows) => brief(staysOf(recordFile(rows)));
const naming = (at) => ({ namedIntakeAt: minute(at) });

function importAfter(earlier, file, retires = false) {
  const before = { batches: earlier.map((each, at) => makeBatch(at + 1, [each], false)), choices: [] };
  const batch = makeBatch(earlier.length + 1, [file], retires);
  const revision = revise(rebuild(before.batches).stays, before, {
    ...before,
    batches: [...before.batches, batch],
  });
  return { ...reportImport([file], batch, revision), after: brief(revision.stays) };
}

describe('pairing', () => {
  test('an outcome stamped before its intake on the same day still closes it', () => {
    expect(paired(intake('A', '2021-01-05 14:30'), outcome('A', '2021-01-05'))).toEqual([
      'A 01-05 14:30 > 01-05 complete',
    ]);
  });

  test('an animal back on the day it left has two stays', () => {
    expect(
      paired(
        intake('A', '2021-01-10'),
        intake('A', '2021-01-20 13:00'),
        outcome('A', '2021-01-20 13:05'),
        outcome('A', '2021-01-24'),
      ),
    ).toEqual(['A 01-10 > 01-20 13:05 complete', 'A 01-20 13:00 > 01-24 complete']);
  });

  test('a lone record keeps its stay, with the status that says what is missing', () => {
    expect(
      paired(
        outcome('A', '2021-01-02'),
        intake('A', '2021-01-03'),
        intake('A', '2021-01-09'),
        intake('B', '2021-01-03', 'Stray', { condition: 'Deceased' }),
      ),
    ).toEqual([
      'A - > 01-02 intake_missing',
      'A 01-03 > - outcome_missing',
      'A 01-09 > - in_care',
      'B 01-03 > - outcome_missing',
    ]);
  });

  test('an outcome pairs with the intake that it names, or counts from that time if there is none', () => {
    expect(
      paired(
        intake('A', '2021-01-01 09:00'),
        intake('A', '2021-01-03 09:00'),
        outcome('A', '2021-01-05', 'Adoption', naming('2021-01-01 09:00')),
        outcome('B', '2021-01-05', 'Adoption', naming('2020-12-25')),
        outcome('C', '2021-01-05', 'Adoption', naming('2021-01-06')),
      ),
    ).toEqual([
      'A 01-01 09:00 > 01-05 complete',
      'A 01-03 09:00 > - outcome_missing',
      'B 12-25 > 01-05 complete',
      'C - > 01-05 intake_missing',
    ]);
  });

  test('a stay runs on through a foster move, and a service is no stay', () => {
    expect(
      paired(
        [intake('A', '2021-01-01'), outcome('A', '2021-01-04', 'Foster')],
        [intake('A', '2021-01-20', 'Foster'), outcome('A', '2021-01-21')],
        [intake('B', '2021-01-02', 'Treatment'), outcome('B', '2021-01-02', 'Return to Owner')],
      ),
    ).toEqual(['A 01-01 > 01-21 complete']);
  });

  test('sources share no animals', () => {
    const stays = staysOf(
      recordFile([intake('7', '2021-01-01')]),
      recordFile([outcome('7', '2021-01-02')], 'new'),
    );
    expect(brief(stays)).toEqual(['7 01-01 > - in_care', '7 - > 01-02 intake_missing']);
  });
});

describe('repeats and later imports', () => {
  test('the last row of a moment wins, but at midnight each label is its own record', () => {
    const file = recordFile([
      outcome('A', '2021-01-05 10:00', 'Transfer'),
      outcome('A', '2021-01-05 10:00', 'Died'),
      outcome('B', '2021-01-05', 'Transfer'),
      outcome('B', '2021-01-05', 'Died'),
      outcome('B', '2021-01-05', 'DIED'),
    ]);
    expect(comparable(staysOf(file)).map((stay) => stay.outcome)).toEqual(['died', 'transfer', 'died']);
    expect(importAfter([], file).records).toEqual({
      new: 3,
      changed: 0,
      unchanged: 0,
      repeated: 2,
      setAside: 0,
    });
  });

  test("a record ID carries a corrected time, and a file's own days value is no change", () => {
    const pull = (at, fileDays) =>
      recordFile([
        outcome('A', at, 'Adopted', { recordId: '1' }),
        outcome('B', '2021-01-09', 'Adopted', { recordId: '2', fileDays }),
      ]);
    const { records, after } = importAfter([pull('2021-01-05', 380)], pull('2021-01-06', 410));
    expect(records).toMatchObject({ new: 0, changed: 1, unchanged: 1 });
    expect(after).toEqual(['A - > 01-06 intake_missing', 'B - > 01-09 intake_missing']);
  });

  test('a row of a whole stay replaces both records of the row that it corrects', () => {
    const stay = (end) => recordFile([[intake('A', '2021-01-01'), outcome('A', end)]]);
    const { records, after } = importAfter([stay('2021-01-05')], stay('2021-01-07'));
    expect(records).toMatchObject({ new: 0, changed: 1, unchanged: 1 });
    expect(after).toEqual(['A 01-01 > 01-07 complete']);
  });

  test("records in a file's period that it lacks are counted, and go only when retired", () => {
    const [a, b, c, d] = ['01', '10', '20', '25'].map((day, at) => intake('ABCD'[at], `2021-01-${day}`));
    const stored = [recordFile([a, b, c, d, outcome('E', '2021-01-10')])];
    expect(importAfter(stored, recordFile([a, c]))).toMatchObject({ lacking: 1, after: { length: 5 } });
    const { lacking, after } = importAfter(stored, recordFile([a, c]), true);
    expect([lacking, after.map((stay) => stay[0]).join('')]).toEqual([1, 'ACDE']);
  });
});

describe('for any imports', () => {
  const check = (property) => fc.assert(property, { seed: 20270105, numRuns: 120 });
  const batchesOf = (imports) => imports.map(({ files, retire }, at) => makeBatch(at + 1, files, retire));

  test('no stay has negative days, and each current record is in exactly one stay', () => {
    check(
      fc.property(anyImports, (imports) => {
        const { ledger, fold, added } = rebuild(batchesOf(imports));
        for (const { intakeAt, outcomeAt } of comparable(added.stays)) {
          if (intakeAt !== NONE && outcomeAt !== NONE)
            expect(dayOf(outcomeAt)).toBeGreaterThanOrEqual(dayOf(intakeAt));
        }
        const used = Object.values(added.origins).flatMap(({ importNumber, file, line }, kind) =>
          [...line.keys()]
            .filter((at) => line[at] !== NONE)
            .map((at) => [kind, importNumber[at], file[at], line[at]].join()),
        );
        const { kind, line } = ledger.records.numbers;
        const current = [...line.keys()]
          .filter((row) => isCurrent(fold, row))
          .map((row) =>
            [
              kind[row],
              ledger.layers[ledger.layerOf[row]].batch.number,
              ledger.layers[ledger.layerOf[row]].file,
              line[row],
            ].join(),
          );
        expect(used.sort()).toEqual(current.sort());
      }),
    );
  });

  test('every record is accounted for, and a second import of a file adds and changes nothing', () => {
    check(
      fc.property(fc.array(anyFile(), { maxLength: 2 }), anyFile(), (earlier, file) => {
        const [first, second] = [importAfter(earlier, file), importAfter([...earlier, file], file)];
        expect(Object.values(first.records).reduce((sum, count) => sum + count)).toBe(file.records.length);
        expect(second.records).toMatchObject({ new: 0, changed: 0, repeated: first.records.repeated });
        expect(second.after).toEqual(first.after);
      }),
    );
  });

  test("the order of unrelated files doesn't matter", () => {
    const anySpelling = (stays) => JSON.stringify(comparable(stays)).toLowerCase();
    check(
      fc.property(anyFile(['A', 'B']), anyFile(['X', 'Y']), (one, other) => {
        expect(anySpelling(staysOf(one, other))).toBe(anySpelling(staysOf(other, one)));
      }),
    );
  });

  test('importing, relabelling and undoing by animal equals rebuilding', () => {
    check(
      fc.property(anyImports, anyChoice, fc.nat(), (imports, choice, pick) => {
        const batches = batchesOf(imports);
        const choices = [];
        const chosen = [choice];
        const histories = [
          ...batches.map((_, at) => ({ batches: batches.slice(0, at + 1), choices })),
          { batches, choices: chosen },
          { batches: batches.toSpliced(pick % batches.length, 1), choices: chosen },
        ];
        let [stays, before] = [staysOf(), { batches: [], choices }];
        for (const history of histories) {
          [stays, before] = [revise(stays, before, history).stays, history];
          expect(comparable(stays)).toEqual(comparable(rebuild(history.batches, history.choices).stays));
        }
      }),
    );
  });
});
