import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import readExcelFile from 'read-excel-file/universal';
import { describe, expect, it } from 'vitest';
import { toDay } from '@/lib/domain/time';
import { csvParts } from './csv';
import { downloadResponse } from './download-response';
import { fileName, type Sheet } from './sheet';
import { toXlsx } from './xlsx';

const source = { name: 'Añasco "Paws"', synthetic: false };
const sheet: Sheet = {
  title: 'Rates',
  source,
  columns: [
    { label: 'Name' },
    { label: 'Rate', format: 'rate' },
    { label: 'Change', format: 'count' },
    { label: 'In', format: 'minute' },
  ],
  rows: [
    ['=1+1\nx', 0.964, -3, toDay(2024, 6, 30) * 1440 + 720],
    ['007', null, 0, toDay(2024, 7, 1) * 1440],
  ],
};

function csv(of: Sheet): string {
  return [...csvParts(of)].join('');
}

describe('CSV', () => {
  it('has a byte-order mark, keeps formulas as text and leaves unknown figures empty', () => {
    expect(csv(sheet)).toBe(
      `\uFEFFName,Rate (%),Change,In\r\n"'=1+1\nx",96.4,-3,2024-06-30 12:00\r\n007,,0,2024-07-01\r\n`,
    );
  });

  it('labels each synthetic row', () => {
    const sample = {
      ...sheet,
      source: { ...source, synthetic: true },
      columns: [{ label: 'Name' }],
      rows: [['Rex']],
    };
    expect(csv(sample)).toBe('\uFEFFName,Data\r\nRex,Synthetic\r\n');
  });

  it('gives any text back, never as a formula', () => {
    const texts = fc.string({ unit: fc.constantFrom(...'=+-@\t\r\n", aé') });
    fc.assert(
      fc.property(texts, (text) => {
        const file = csv({ ...sheet, columns: [{ label: 'a' }, { label: 'b' }], rows: [[text, 'end']] });
        const [, row] = Papa.parse<string[]>(file, { delimiter: ',', newline: '\r\n' }).data;
        expect(row).toEqual(['=+-@\t\r'.includes(text[0]) ? `'${text}` : text, 'end']);
      }),
      { seed: 1 },
    );
  });

  it('streams a long list whole', async () => {
    const rows = Array.from({ length: 4001 }, (_, row) => [row]);
    const response = await downloadResponse(
      { ...sheet, columns: [{ label: 'n', format: 'count' }], rows },
      'animals',
      'csv',
    );
    expect(response.headers.get('Content-Disposition')).toBe(
      'attachment; filename="anasco-paws-animals.csv"',
    );
    expect((await response.text()).trim().split('\r\n').slice(1).map(Number)).toEqual(rows.flat());
  });
});

it('writes a workbook with real numbers and dates, and no formula', async () => {
  const workbook = await toXlsx(sheet);
  const [data, about] = await readExcelFile(workbook);
  expect(data.data.slice(1)).toEqual([
    ['=1+1\nx', 0.964, -3, new Date('2024-06-30T12:00Z')],
    ['007', null, 0, new Date('2024-07-01T00:00Z')],
  ]);
  expect(about.data).toEqual([['Rates'], ['Source: Añasco "Paws", counted by Homeward.']]);
  const xml = strFromU8(unzipSync(new Uint8Array(await workbook.arrayBuffer()))['xl/worksheets/sheet1.xml']);
  expect(xml).not.toContain('<f>');
});

it('names a file of synthetic data so', () => {
  expect(fileName({ name: '../Sample\r\n', synthetic: true }, 'in-and-out', 'png')).toBe(
    'sample-in-and-out-synthetic.png',
  );
});
