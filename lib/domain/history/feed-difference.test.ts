import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rowAt } from '../columns';
import { anyChoice, anyFile } from '../testing/arbitraries';
import { comparable, intake, outcome, rebuild, recordFile, staysOf } from '../testing/records';
import { makeBatch } from './batch';
import { feedDifference } from './feed-difference';
import { reportImport } from './report';
import { revise } from './revise';
import { vanishedRecords } from './vanished';

const add = (batches, files, retire = false) => [...batches, makeBatch(batches.length + 1, files, retire)];
const vanished = (batches) => vanishedRecords({ batches, choices: [] });
const retire = (batches) => add(batches, vanished(batches).retirement, true);

function sync(batches, pull) {
  const file = feedDifference(batches, 'feed', pull);
  return file ? add(batches, [file]) : batches;
}
const syncAll = (pulls, batches = []) => pulls.reduce(sync, batches);
const importAll = (pulls, batches = []) => pulls.reduce((all, pull) => add(all, [pull]), batches);
const stays = (batches, choices?) => comparable(rebuild(batches, choices).stays);

/** The animals of the rows that the second pull stores, or null. */
function stored(before, after) {
  const file = feedDifference(syncAll([recordFile(before)]), 'feed', recordFile(after));
  return file && Array.from(file.records.numbers.line, (_, row) => rowAt(file.records, row).animalId);
}

describe('a sync stores', () => {
  const [a, b] = [intake('A', '2021-01-05 10:00'), intake('B', '2021-01-06 10:00')];

  test('new and changed rows only', () => {
    const visit = intake('A', '2021-02-01 09:00');
    expect(stored([a, b], [a, { ...b, name: 'Rex' }, visit])).toEqual(['B', 'A']);
  });

  test('nothing for another order, or a days column that counts up', () => {
    const left = outcome('A', '2021-01-09 10:00');
    expect(stored([a, b, { ...left, fileDays: 4 }], [{ ...left, fileDays: 5 }, b, a])).toBeNull();
  });

  test('both of two events on one date when one is new, or it would replace the other', () => {
    const day = [outcome('A', '2021-01-09', 'Transfer'), outcome('A', '2021-01-09', 'Adoption')];
    expect(stored([b, day[0]], [b, ...day])).toEqual(['A', 'A']);
  });

  test('a bad row once, however long it stays in the feed', () => {
    const bad = { column: 'id', value: '', reason: 'no_animal_id' };
    const pull = (...lines) => ({ ...recordFile([a]), rejections: lines.map((line) => ({ ...bad, line })) });
    const batches = syncAll([pull(3)]);
    expect(feedDifference(batches, 'feed', pull(7))).toBeNull();
    expect(feedDifference(batches, 'feed', pull(7, 8))).toMatchObject({
      rowsRead: 1,
      rejections: [{ line: 8 }],
    });
  });
});

describe('a record', () => {
  const [a, b] = ['A', 'B'].map((id) => intake(id, '2021-01-05 10:00', 'Stray', { recordId: `r${id}` }));
  const ids = (records) => records.map(({ animalId }) => animalId);

  test('that vanishes is reported and counts until it is retired, and again once it is back', () => {
    const batches = syncAll([recordFile([a, b]), recordFile([a])]);
    expect([ids(vanished(batches).records), ids(stays(batches))]).toEqual([['B'], ['A', 'B']]);
    const retired = retire(batches);
    expect([ids(vanished(retired).records), ids(stays(retired))]).toEqual([[], ['A']]);
    const back = sync(retired, recordFile([a, b]));
    expect([ids(vanished(back).records), ids(stays(back))]).toEqual([[], ['A', 'B']]);
  });

  test('whose time or animal is corrected under its ID has not vanished', () => {
    const corrected = [
      { ...a, at: a.at + 60 },
      { ...b, animalId: 'C' },
    ];
    const batches = syncAll([recordFile([a, b]), recordFile(corrected)]);
    expect([vanished(batches).records, ids(stays(batches))]).toEqual([[], ['A', 'C']]);
  });

  test('that only an upload has is neither reported nor retired', () => {
    const uploaded = importAll([recordFile([intake('U', '2021-01-05 10:00')])]);
    expect(ids(stays(retire(syncAll([recordFile([a, b]), recordFile([a])], uploaded))))).toEqual(['A', 'U']);
  });
});

/** Pulls of one feed: each has some of the same rows, and sometimes in another order. */
const anyPulls = anyFile().chain(({ records, rowIsStay, source }) => {
  const all = Array.from(records.numbers.line, (_, row) => rowAt(records, row));
  const rows = [...new Set(records.numbers.line)].map((line) => all.filter((record) => record.line === line));
  const options = { minLength: 1 };
  const pull = fc
    .oneof(fc.subarray(rows, options), fc.shuffledSubarray(rows, options))
    .map((some) => recordFile(rowIsStay ? some : some.flat(), source));
  return fc.array(pull, { minLength: 2, maxLength: 5 });
});

describe('for any pulls', () => {
  const check = (property) => fc.assert(property, { seed: 5, numRuns: 150 });
  const anyUploads = fc.array(anyFile(), { maxLength: 1 });

  test('syncing gives the stays of importing them, and the last one again stores nothing', () => {
    check(
      fc.property(anyUploads, anyPulls, anyChoice, (uploads, pulls, choice) => {
        const batches = syncAll(pulls, importAll(uploads));
        expect(stays(batches, [choice])).toEqual(stays(importAll([...uploads, ...pulls]), [choice]));
        expect(sync(batches, pulls.at(-1))).toBe(batches);
      }),
    );
  });

  test('undoing an upload, before or between the syncs, leaves what they alone give', () => {
    check(
      fc.property(anyFile(), fc.boolean(), anyPulls, fc.nat(2), (upload, retires, pulls, at) => {
        const uploaded = add(syncAll(pulls.slice(0, at)), [upload], retires);
        const rest = syncAll(pulls.slice(at), uploaded).filter((batch) => batch !== uploaded.at(-1));
        expect(stays(rest)).toEqual(stays(importAll(pulls)));
      }),
    );
  });

  test('retiring what vanished leaves the last pull alone, and reports as many as it was shown', () => {
    const anySpelling = (batches) => JSON.stringify(stays(batches)).toLowerCase();
    check(
      fc.property(anyPulls, (pulls) => {
        const batches = syncAll(pulls);
        const { records, retirement } = vanished(batches);
        const retired = add(batches, retirement, true);
        expect(anySpelling(retired)).toBe(anySpelling(importAll(pulls.slice(-1))));
        const revision = revise(
          rebuild(batches).stays,
          { batches, choices: [] },
          { batches: retired, choices: [] },
        );
        if (records.length > 0)
          expect(reportImport(retirement, retired.at(-1), revision).lacking).toBe(records.length);
      }),
    );
  });

  test('syncing, retiring and undoing them by animal equals rebuilding', () => {
    check(
      fc.property(anyUploads, anyPulls, (uploads, pulls) => {
        const synced = syncAll(pulls.slice(0, -1), importAll(uploads));
        const all = sync(retire(synced), pulls.at(-1));
        const lengths = all.map((_, at) => at + 1);
        const choices = [];
        let [current, before] = [staysOf(), { batches: [], choices }];
        for (const length of [...lengths, ...lengths.toReversed().slice(1)]) {
          const history = { batches: all.slice(0, length), choices };
          [current, before] = [revise(current, before, history).stays, history];
          expect(comparable(current)).toEqual(stays(history.batches));
        }
      }),
    );
  });
});
