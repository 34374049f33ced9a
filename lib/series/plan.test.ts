import { expect, test } from 'vitest';
import { refuseFaults, reportOf, type StoredSeries } from './plan';
import { changeWords, gapWords } from './report';
import { seriesKey } from './settle';
import { file, planOf } from './testing';

const JUNE = file('june.csv', 'date,PRCP (mm)\n2024-06-01,1\n2024-06-02,2\n2024-06-05,5');

async function storedAsRain(): Promise<StoredSeries> {
  const plan = await planOf([JUNE], { series: [{ id: 'Precipitation', name: 'Rain', rule: 'max' }] });
  return { series: [plan.taken[0].series], reports: [reportOf(plan)] };
}

test('the same export goes on under the name and rule that it was given, and counts what it changes', async () => {
  const later = file('later.csv', 'date,PRCP\n2024-06-01,1\n2024-06-02,9\n2024-06-03,3\n2024-06-07,0');
  const [{ facts, change }] = (await planOf([later], {}, await storedAsRain())).taken;
  expect(facts).toMatchObject({ key: 'rain', name: 'Rain', unit: 'mm', rule: 'max' });
  expect(changeWords(change)).toBe('2 new, 1 changed, 1 unchanged');
  expect(gapWords('day', change)).toBe('3 days missing: Jun 4 – Jun 6, 2024');
});

test.each([
  ['date,Rain (in)\n2024-06-08,1', 'is stored in mm, and the file says in'],
  ['month,Rain\n2024-07,1', 'is stored by day, and this is by month'],
  ['date,Snow,snow!\n2024-06-08,1,2', 'has the same name'],
])('values that would not fit are refused: %j', async (content, message) => {
  const plan = await planOf([file('a.csv', content)], {}, await storedAsRain());
  expect(() => refuseFaults(plan)).toThrow(message);
});

test('two files of one upload make one series, unless they disagree', async () => {
  const more = (value: number): ReturnType<typeof file> =>
    file('more.csv', `date,PRCP\n2024-06-05,${value}\n2024-06-06,6`);
  expect((await planOf([JUNE, more(5)])).taken[0].change).toMatchObject({ known: 4, missing: 2 });
  expect((await planOf([JUNE, more(7)])).taken[0].faults).toEqual([
    expect.stringContaining('5 (june.csv, line 4) and 7 (more.csv, line 2)'),
  ]);
});

test('of many series, only those picked are taken', async () => {
  const towns = file(
    'towns.csv',
    ['town,2023,2024', ...Array.from({ length: 31 }, (_, at) => `Town ${at},1,2`)].join('\n'),
  );
  expect((await planOf([towns])).faults).toEqual([expect.stringContaining('31 series, and none is picked')]);
  const picked = await planOf([towns], { series: [{ id: 'Town 7', include: true }] });
  expect([picked.taken.map(({ facts }) => facts.key), picked.passedOver.length, picked.faults]).toEqual([
    ['town_7'],
    30,
    [],
  ]);
});

test('a key is safe in a link and a column name, and keeps other scripts apart', () => {
  expect(['Año  2024!', '=SUM(A1)', 'Poverty %', '雨', '雪', '?'].map(seriesKey)).toEqual([
    'ano_2024',
    'sum_a1',
    'poverty_percent',
    'u96e8',
    'u96ea',
    'series',
  ]);
});
