import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { toDay } from '@/lib/domain/time';
import { toXlsx } from '@/lib/export/xlsx';
import type { SeriesChoices } from '../choices';
import { refuseFaults } from '../plan';
import { file, planOf, written } from '../testing';

async function read(
  name: string,
  content: string | object,
  choices?: Partial<SeriesChoices>,
): Promise<ReturnType<typeof written>> {
  const plan = await planOf([file(name, content)], choices);
  refuseFaults(plan);
  expect(plan.findings.unread).toEqual([]);
  return written(plan.taken.map(({ series }) => series));
}

const RAIN = { 'Rain (mm)': { '2024-06-13': 1.5, '2024-06-14': 0, '2024-06-16': 1200 } };
const PLAIN = 'date,Rain (mm)\n2024-06-13,1.5\n2024-06-14,0\n2024-06-15,\n2024-06-16,1200\n';

describe('one series, however it is saved', () => {
  test.each(
    Object.entries({
      plain: PLAIN,
      'a row of units': PLAIN.replace(' (mm)', '\n,mm'),
      'full-width digits': PLAIN.replace('1200', '１２００'),
      'semicolons and decimal commas':
        'Datum;Rain [mm]\r\n13.06.2024;1,5\r\n14.06.2024;0\r\n16.06.2024;1.200,0',
      'thousands and US dates': 'Day,Rain (mm)\n6/13/24,1.5\n6/14/24,0\n6/15/24,N/A\n6/16/24,"1,200"',
      'titles, a total and a source':
        'Rain at the airport\nPrinted,2024-07-01\n\nnote,date,Rain (mm)\na,2024-06-13,1.5\n,2024-06-14,0\nb,2024-06-16,1200\nTotal,,1201.5\nSource: our gauge',
      'a dated title as wide as the table': `Printed,2024-07-01\n${PLAIN}`,
      'year, month and day apart':
        'Year,Month,Day,Rain (mm)\n2024,June,13,1.5\n2024,Jun,14,0\n2024,6,16,1200',
      'long, with a unit column':
        'date,series,value,unit\n2024-06-13,rain,1.5,mm\n2024-06-14,Rain,0,mm\n2024-06-16,RAIN,1200,mm',
      'units in the cells, latest first': 'date,rain\n2024-06-16,1200 mm\n2024-06-14,0mm\n2024-06-13,1.5 mm',
      'days as columns': 'series,2024-06-13,2024-06-14,2024-06-15,2024-06-16\nRain (mm),1.5,0,..,1200',
      'an index column and spreadsheet days': ',date,Rain (mm)\n0,45456,1.5\n1,45457,0\n2,45459,1200',
      'dates last, with equal repeats': 'Rain (mm),when\n1.5,20240613\n0,20240614\n0,20240614\n1200,20240616',
      'JSON Lines':
        '{"date":"2024-06-13","Rain (mm)":1.5}\n{"date":"2024-06-14","Rain (mm)":0}\n{"date":"2024-06-16","Rain (mm)":1200}',
      'JSON keyed by day': JSON.stringify({ parameter: RAIN }),
      'JSON pairs': JSON.stringify({ 'Rain (mm)': Object.entries(RAIN['Rain (mm)']) }),
    }),
  )('%s', async (_, content) => expect(await read('weather.txt', content)).toEqual(RAIN));

  test('gzipped, and as a workbook', async () => {
    const workbook = await toXlsx({
      title: 'Rain',
      source: { name: 'Test', synthetic: false },
      columns: [
        { label: 'date', format: 'day' },
        { label: 'Rain (mm)', format: 'mean' },
      ],
      rows: [
        [toDay(2024, 6, 13), 1.5],
        [toDay(2024, 6, 14), 0],
        [toDay(2024, 6, 16), 1200],
      ],
    });
    for (const bytes of [gzipSync(PLAIN), new Uint8Array(await workbook.arrayBuffer())]) {
      const { taken } = await planOf([{ name: 'weather', bytes }]);
      expect(written(taken.map(({ series }) => series))).toEqual(RAIN);
    }
  });

  test.each([
    'month,Rent\n2024-01,$1450.5\n2024-02,"$1,500"',
    'month,Rent ($)\nJan-24,1450.5\nFeb-24,1500',
    'observation_date,Rent ($)\n2024-01-01,1450.5\n2024-02-01,1500',
    'date,Rent ($)\n2024-01-31,1450.5\n2024-02-29,1500',
    'period_begin,period_end,Rent ($)\n2024-01-01,2024-01-31,1450.5\n2024-02-01,2024-02-29,1500',
    'year,period,Rent ($)\n2024,M01,1450.5\n2024,M02,1500',
    'Series,Jan 2024,February 2024\nRent ($),1450.5,1500',
  ])('by month: %j', async (content) =>
    expect(await read('a.csv', content)).toEqual({ 'Rent ($)': { '2024-01': 1450.5, '2024-02': 1500 } }),
  );

  test.each([
    'year,Total population\n2020,1995\n2021,2003',
    'series,year,value\nTotal population,2020,1995\nTotal population,2021,2003',
    'Our town\nSeries,2020,2021\nTotal population,1995,2003',
    'date,Total population\n2020-07-01,1995\n2021-07-01,2003',
    '2020,1995\n2021,2003',
  ])('by year, with values that look like years: %j', async (content) =>
    expect(await read('total_population.csv', content)).toEqual({
      'Total population': { 2020: 1995, 2021: 2003 },
    }),
  );
});

describe('codes for a missing value', () => {
  const years = async (...values: number[]): Promise<number[]> => {
    const rows = values.map((value, at) => `${2020 + at},${value}`);
    return Object.values((await read('a.csv', ['year,Level', ...rows].join('\n'))).Level);
  };

  test.each([-99, -99.9, -99.99, -999.99, -99999, -666666666, 99.99, 999.9, 9999, 99999])(
    '%s is no value',
    async (code) => expect(await years(1.5, code, 30)).toEqual([1.5, 30]),
  );

  test('nines among their like are values', async () => {
    expect(await years(9800, 9999, 10100)).toEqual([9800, 9999, 10100]);
    expect(await years(-80, -99, 12)).toEqual([-80, -99, 12]);
    expect(await years(98.5, 99.99)).toEqual([98.5, 99.99]);
  });
});

test.each([
  ['Year,Budget\n2009-10,5\n2010-11,6\n2011-12,7\n2012-13,8', /look like fiscal years/],
  ['Item,2009/10,2010/11,2011/12\nBudget,5,6,7', /look like fiscal years/],
  ['Fiscal year ending,Budget\n2023,5\n2024,6', /It is by "Fiscal year ending"/],
  ['FYE,Budget\n2023,5\n2024,6', /It is by "FYE"/],
])('fiscal years are taken for neither months nor calendar years: %j', async (content, reason) => {
  await expect(read('budget.csv', content)).rejects.toThrow(reason);
});

describe('agencies’ layouts, with made-up values', () => {
  test('NOAA daily summaries of two stations', async () => {
    const content = `"STATION","NAME","LATITUDE","DATE","PRCP","PRCP_ATTRIBUTES","TMAX","WT01"
"USW1","NORTH, TX US","30.32","2024-06-13","T","T,,W","91","    1"
"USW1","NORTH, TX US","30.32","2024-06-14","0.25",",,W",,
"USW2","SOUTH, TX US","30.18","2024-06-13","0.10",",,W","-9999",`;
    expect(await read('3712345.csv', content)).toEqual({
      'Precipitation, NORTH, TX US': { '2024-06-13': 0, '2024-06-14': 0.25 },
      'High temperature, NORTH, TX US': { '2024-06-13': 91 },
      'Precipitation, SOUTH, TX US': { '2024-06-13': 0.1 },
    });
  });

  const METEO = {
    'Temperature 2m max (°C)': { '2024-06-13': 33.125 },
    'Rain sum (mm)': { '2024-06-13': 0, '2024-06-14': 2.5 },
  };

  test('Open-Meteo’s JSON, whose hours are left out with a word', async () => {
    const content = {
      latitude: 30.2,
      hourly: { time: ['2024-06-13T00:00', '2024-06-13T01:00'], rain: [0, 1] },
      daily_units: { time: 'iso8601', temperature_2m_max: '°C', rain_sum: 'mm', sunrise: 'iso8601' },
      daily: {
        time: ['2024-06-13', '2024-06-14'],
        temperature_2m_max: [33.125, null],
        sunrise: ['2024-06-13T06:28', '2024-06-14T06:29'],
        rain_sum: [0, 2.5],
      },
    };
    expect(await read('archive.json', content)).toEqual(METEO);
    const { findings, taken } = await planOf([file('archive.json', content)]);
    expect(findings.skipped).toEqual([
      { name: 'archive.json [hourly]', reason: expect.stringContaining('several times in a day') },
    ]);
    expect(taken.map(({ facts }) => facts.rule)).toEqual(['mean', 'sum']);
  });

  test('Open-Meteo’s CSV', async () => {
    const content = `latitude,longitude,elevation,utc_offset_seconds,timezone,timezone_abbreviation
30.2,-97.7,150.0,0,GMT,GMT

time,temperature_2m_max (°C),rain_sum (mm)
2024-06-13,33.125,0.00
2024-06-14,NaN,2.50`;
    expect(await read('open-meteo.csv', content)).toEqual(METEO);
  });

  const PEOPLE = {
    'Population, total, Atlantis': { 2021: 500, 2022: 510 },
    'Population, total, Lemuria': { 2022: 70 },
  };

  test('the World Bank’s CSV and its API', async () => {
    const csv = `"Data Source","World Development Indicators",

"Last Updated Date","2024-06-28",

"Country Name","Country Code","Indicator Name","Indicator Code","2020","2021","2022",
"Atlantis","ATL","Population, total","SP.POP.TOTL","","500","510",
"Lemuria","LEM","Population, total","SP.POP.TOTL","","","70",`;
    expect(await read('API_SP.POP.csv', csv)).toEqual(PEOPLE);
    const row = (country: string, date: string, value: number | null): object => ({
      indicator: { id: 'SP.POP.TOTL', value: 'Population, total' },
      country: { id: country.slice(0, 2), value: country },
      countryiso3code: country.slice(0, 3),
      date,
      value,
      unit: '',
      decimal: 0,
    });
    const rows = [
      row('Atlantis', '2022', 510),
      row('Atlantis', '2021', 500),
      row('Lemuria', '2022', 70),
      row('Lemuria', '2021', null),
    ];
    expect(await read('api.json', [{ page: 1, lastupdated: '2024-06-28' }, rows])).toEqual(PEOPLE);
  });

  test('the Census Bureau’s estimates, as a table, a flat file and from its API', async () => {
    const table = `Annual Estimates of the Resident Population,,,,
Geographic Area,"April 1, 2020 Estimates Base",Population Estimate (as of July 1),,
,,2020,2021,2022
".Oak city, Texas","81,900","82,000","83,500","85,100"
Note: The estimates are based on the 2020 Census.,,,,`;
    const values = { 2020: 82000, 2021: 83500, 2022: 85100 };
    expect(await read('sub-ip.csv', table, { decimal: 'point' })).toEqual({ 'Oak city, Texas': values });
    const flat =
      'SUMLEV,STATE,NAME,ESTIMATESBASE2020,POPESTIMATE2020,POPESTIMATE2021,POPESTIMATE2022\n162,48,Oak city,81900,82000,83500,85100';
    expect(await read('sub-est.csv', flat)).toEqual({ 'Population, Oak city': values });
    const api = [
      ['NAME', 'POP', 'YEAR', 'state'],
      ...Object.entries(values).map(([year, pop]) => ['Oak', `${pop}`, year, '48']),
    ];
    expect(await read('api.json', api)).toEqual({ POP: values });
  });

  test('a row a year and a column a month', async () => {
    expect(
      await read('jobless_rate.csv', 'Year,Jan,Feb,Mar,Annual\n2023,3.1%,3.2%,3.3%,3.2%\n2024,3.5%,,,'),
    ).toEqual({
      'Jobless rate (%)': { '2023-01': 3.1, '2023-02': 3.2, '2023-03': 3.3, '2024-01': 3.5 },
    });
  });

  test('series nested under their names', async () => {
    const data = (value: string): object[] => [
      { year: '2024', period: 'M02', value, footnotes: [{}] },
      { year: '2024', period: 'M01', value: '1' },
    ];
    const content = {
      Results: {
        series: [
          { seriesID: 'LAU1', data: data('3.5') },
          { seriesID: 'LAU2', data: data('4') },
        ],
      },
    };
    expect(await read('bls.json', content)).toEqual({
      LAU1: { '2024-01': 1, '2024-02': 3.5 },
      LAU2: { '2024-01': 1, '2024-02': 4 },
    });
  });
});

describe('lists of events', () => {
  const DAYS = {
    'Fee waived (days)': {
      '2024-06-13': 1,
      '2024-06-14': 1,
      '2024-06-15': 0,
      '2024-06-16': 0,
      '2024-06-17': 0,
      '2024-06-18': 0,
      '2024-06-19': 1,
    },
  };

  test.each([
    '2024-06-13\n2024-06-14\n2024-06-19',
    'event,start,end\n,2024-06-13,\n,2024-06-14,\n,2024-06-19,',
    'Date,Holiday,Year,Month\n2024-06-13,A,2024,6\n2024-06-14,B,2024,6\n2024-06-14,C,2024,6\n2024-06-19,D,2024,6',
    'Event,Start date,End date,Fee\nA,6/13/2024,6/14/2024,0\nB,6/14/2024,6/14/2024,0\nC,6/19/2024,,5',
    '["2024-06-13","2024-06-14","2024-06-19"]',
    '{"2024-06-13":"A","2024-06-14":"B","2024-06-19":"C"}',
  ])('%j', async (content) => expect(await read('fee-waived.txt', content)).toEqual(DAYS));

  test('a yes or a no about each holiday is not a series', async () => {
    const list = ['2024-01-01', '2024-07-04'].map((date) => ({
      date,
      name: 'A day',
      global: true,
      fixed: false,
    }));
    const { taken } = await planOf([file('holidays.json', list)]);
    expect(taken.map(({ facts, points }) => [facts.name, facts.rule, points.length])).toEqual([
      ['Holidays', 'sum', 186],
    ]);
  });

  test('are 0 only as far as the admin says that the list goes', async () => {
    const series = [{ id: 'Fair', from: '2024-06-12', to: '2024-06-14' }];
    expect(await read('fair.csv', 'date\n2024-06-13', { series })).toEqual({
      'Fair (days)': { '2024-06-12': 0, '2024-06-13': 1, '2024-06-14': 0 },
    });
    await expect(read('fair.csv', 'date\n2024-06-20', { series })).rejects.toThrow(
      'must hold all its events',
    );
  });
});

describe('what cannot be told is said', () => {
  test.each([
    [
      'date,rain\n2024-06-13,1\n2024-06-14,1\n2024-06-13,2',
      'Jun 13, 2024 has two values, 1 (a.csv, line 2) and 2 (a.csv, line 4)',
    ],
    [
      'year,people\n2020,"961,855"\n2021,"964,177"',
      'line 2: "961,855" could have a decimal mark or a thousands separator',
    ],
    [
      'date;rain\n2024-06-13;1.5\n2024-06-14;1,5',
      '"1.5" on line 2 has a decimal point, and "1,5" on line 3 a decimal comma',
    ],
    ['date,rain\n13/06/2024,1\n06/14/2024,2', 'mixes two orders of day and month'],
    ['date,rain\n2024-06-13,1 mm\n2024-06-14,2 in', 'different units: mm and in'],
    ['date,gdp\n2024-01-01,1\n2024-04-01,2\n2024-07-01,3', 'look like quarters'],
    ['date,flu\n2024-06-01,1\n2024-06-08,2\n2024-06-15,3\n2024-06-22,4', 'look like weeks'],
    ['Fiscal year,budget\n2023,10\n2024,11', 'It is by "Fiscal year"'],
    ['year,quarter,gdp\n2023,1,10\n2024,2,11', 'It is by "quarter"'],
    ['time,rain\n2024-06-13 01:00,1\n2024-06-13 02:00,1', 'several times in a day'],
    ['breed,count\nPug,3', 'No column or heading holds days'],
    ['date,rain', 'a header and no rows'],
    ['start,end\n2024-06-13,2024-06-12', 'line 2: It ends on 2024-06-12, before it starts'],
    ['date,name\n2024-06-13,A\n2024-06-31,B\n2024-07-04,C', 'line 3: "2024-06-31" is not a date'],
    ['date,rain\n2024-06-13,\n2024-06-14,', 'no column of numbers'],
    ['{"time":["2024-06-13","2024-06-14"],"rain":[1]}', '"time" has 2 and "rain" has 1'],
    ['{"time":["2024-06-13"', 'the JSON is cut off'],
  ])('%j', (content, message) => expect(read('a.csv', content)).rejects.toThrow(message));

  test('the admin settles the decimal mark and the order of day and month', async () => {
    const content = 'date;people\n01/02/2024;1.250\n01/03/2024;1.300';
    expect(await read('a.csv', content, { decimal: 'comma', dateOrder: 'day_first' })).toEqual({
      People: { '2024-02': 1250, '2024-03': 1300 },
    });
    expect(await read('a.csv', content, { decimal: 'point' })).toEqual({
      People: { '2024-01-02': 1.25, '2024-01-03': 1.3 },
    });
    expect((await planOf([file('a.csv', content)])).findings.ambiguous.date).toEqual({
      file: 'a.csv',
      order: 'month_first',
    });
  });

  test('input past a limit is refused', async () => {
    await expect(read('a.json', `{"a":[${'0,'.repeat(2_000_001)}0]}`)).rejects.toThrow('2,000,000 cells');
    const towns = Array.from({ length: 5001 }, (_, at) => `Town ${at},1,2`);
    await expect(read('a.csv', ['name,2023,2024', ...towns].join('\n'))).rejects.toThrow('5,000 series');
  });

  test('a cell or row that cannot be read stays missing, with its place', async () => {
    const content =
      'date,rain\n2024-06-13,(2)\n2024-06-14,1.2k\n2024-06-31,3\n2024-06-15,1,200\n2024-06-16,−4';
    const { taken, findings } = await planOf([file('a.csv', content)]);
    expect(written([taken[0].series])).toEqual({ Rain: { '2024-06-13': -2, '2024-06-16': -4 } });
    expect(findings.unread.map(({ line }) => line)).toEqual([3, 4, 5]);
  });
});
