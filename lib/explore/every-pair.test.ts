import { beforeAll, expect, test } from 'vitest';
import { MEASURE_NAMES, MEASURES } from '@/lib/analytics/measures';
import { packagePath } from '@/lib/package-root';
import { FIRST_QUESTIONS } from './first-questions';
import { ask, snapshotOfFiles, unansweredPairs } from './testing';
import { COMMON_KINDS } from './view-kinds';

let sample;
beforeAll(async () => {
  sample = await snapshotOfFiles([packagePath('data', 'sample')]);
}, 60_000);

test('every measure by every dimension is answered and adds up, or is refused with a reason', () => {
  const rates = MEASURE_NAMES.filter((name) => MEASURES[name].format === 'rate');
  expect(unansweredPairs(sample)).toEqual({
    'An average month cannot be split by day or week. Ask for intakes instead.': [
      'avg_monthly_intakes by week',
      'avg_monthly_intakes by day',
    ],
    'Animals in care are counted at the close of a day, so not by hour.': [
      'in_care by hour',
      'care_days by hour',
      'avg_population by hour',
    ],
    'A rate has no meaning when the question already picks the outcome.': rates.flatMap((rate) =>
      ['outcome', 'outcome_label', 'outcome_subtype'].map((name) => `${rate} by ${name}`),
    ),
  });
}, 120_000);

test.each(['breed,color', 'year,breed', 'breed,month', 'weekday,hour', 'hour,outcome', 'fiscal_year,year'])(
  'by %s, the counts add up in every view',
  (by) => {
    const whole = ask(sample, 'measure=intakes').view.data.rows[0].cells[0].value;
    for (const kind of COMMON_KINDS) {
      const { series, rows } = ask(sample, `measure=intakes&by=${by}&view=${kind}&min=5`).view.data;
      const cells = rows.flatMap((row) =>
        row.total ? [] : row.cells.filter((_, at) => !series[at].total && !series[at].tableOnly),
      );
      expect(
        cells.reduce((sum, { value }) => sum + value, 0),
        kind,
      ).toBe(whole);
    }
  },
);

test.each(FIRST_QUESTIONS)('“$question” is answered as it promises', ({ question, search, kind }) => {
  const { view, kind: shown } = ask(sample, search);
  expect(view.missing).toBeUndefined();
  expect(view.question).toBe(question);
  expect(shown).toBe(kind === 'ranking' ? 'bars' : kind);
});
