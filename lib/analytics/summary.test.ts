import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rowAt } from '@/lib/domain/columns';
import { intake, outcome, recordFile, staysOf } from '@/lib/domain/testing/records';
import { dayOf, isoDay, toDay, weekdayOf } from '@/lib/domain/time';
import { runQuery } from './run-query';
import { makeSnapshot } from './snapshot';

const FIRST = toDay(2019, 1, 1);
const DAYS = 1200;

// Three stays begin on every day, so that many share a cell and no month is a gap.
const drafts = fc.sample(
  fc.record({
    nights: fc.constantFrom(0, 1, 2, 5, 40),
    animalType: fc.constantFrom('Dog', 'Cat'),
    breed: fc.constantFrom('', 'Mix', 'Hound'),
    label: fc.constantFrom('Adoption', 'Transfer'),
  }),
  { seed: 1, numRuns: 3 * DAYS },
);
const snapshot = makeSnapshot(
  staysOf(
    recordFile(
      drafts.flatMap(({ nights, label, ...animal }, at) => [
        intake(`A${at}`, isoDay(FIRST + (at % DAYS)), 'Stray', animal),
        outcome(`A${at}`, isoDay(FIRST + (at % DAYS) + nights), label, animal),
      ]),
    ),
  ),
  10,
);
const stays = Array.from({ length: snapshot.stays.length }, (_, row) => rowAt(snapshot.stays, row)).map(
  (stay) => ({ ...stay, came: dayOf(stay.intakeAt), left: dayOf(stay.outcomeAt) }),
);
const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);

test('cells give what counting stay by stay gives, wherever the dates cut the months', () => {
  const anyDay = fc.integer({ min: snapshot.coverage[0].window[0].from, max: FIRST + DAYS - 1 });
  const anyFilters = fc.record(
    {
      animal_type: fc.constantFrom(['Dog'], ['Cat']),
      breed: fc.constantFrom(['Mix'], ['Hound', null]),
      weekday: fc.constantFrom([1], [2, 3, 6]),
    },
    { requiredKeys: [] },
  );
  const measures = ['intakes', 'adoptions', 'avg_days', 'median_days', 'care_days'];
  fc.assert(
    fc.property(anyDay, anyDay, anyFilters, (a, b, filters) => {
      const [from, to] = [Math.min(a, b), Math.max(a, b)];
      const asked = (day) => day >= from && day <= to && (filters.weekday?.includes(weekdayOf(day)) ?? true);
      const chosen = stays.filter((stay) =>
        ['animal_type', 'breed'].every((name) => filters[name]?.includes(stay[name] || null) ?? true),
      );
      const gone = chosen.filter(({ left }) => asked(left));
      fc.pre(gone.length > 0);
      const nights = gone.map(({ came, left }) => left - came).sort((x, y) => x - y);
      const [{ figures }] = runQuery(snapshot, { measures, from, to, filters });
      expect(measures.map((name) => figures[name].value)).toEqual([
        chosen.filter(({ came }) => asked(came)).length,
        gone.filter((stay) => stay.outcome === 'adoption').length,
        total(nights) / nights.length,
        (nights[(nights.length - 1) >> 1] + nights[nights.length >> 1]) / 2,
        total(
          chosen.map(
            ({ came, left }) =>
              Array.from({ length: left - came }, (_, at) => came + at).filter(asked).length,
          ),
        ),
      ]);
    }),
    { seed: 1, numRuns: 60 },
  );
});
