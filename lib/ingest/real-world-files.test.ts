import { gzipSync } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { LIMITS } from './limits';
import { readFiles } from './read-files';
import { eventsOf, file, OPTIONS, readOne, recordsOf } from './testing';

const HEADER = ['Animal ID', 'Name', 'Intake Date', 'Intake Type'];
const ROWS = [
  ['007', 'Zoë, “Z”', '2024-01-02 09:30', 'Stray'],
  ['12345678901234567', 'Total', '2024-03-25 00:00', 'Owner Surrender'],
];

function csv(rows: string[][], separator: string = ',', end: string = '\n'): string {
  return rows
    .map((row) => row.map((cell) => (cell.includes(',') ? `"${cell}"` : cell)).join(separator) + end)
    .join('');
}

function dated(first: string, second: string): string {
  return csv([HEADER, ROWS[0].with(2, first), ROWS[1].with(2, second)]);
}

const CLEAN = csv([HEADER, ...ROWS]);
const OBJECTS = ROWS.map((row) => Object.fromEntries(HEADER.map((header, i) => [header, row[i]])));

function windows1252(text: string): Buffer {
  return Buffer.from(text.replace('“', '\x93').replace('”', '\x94'), 'latin1');
}

function workbook(sheets: Record<string, (string | number | Date)[][]>): Promise<Buffer> {
  const all = Object.entries(sheets).map(([sheet, data]) => ({
    sheet,
    data,
    dateFormat: 'mm/dd/yyyy hh:mm',
  }));
  return writeWorkbook(all).toBuffer();
}

async function editedWorkbook(
  rows: (string | number | Date)[][],
  from: string,
  to: string,
): Promise<Uint8Array> {
  const parts = unzipSync(await workbook({ In: rows }));
  const sheet = 'xl/worksheets/sheet1.xml';
  const xml = Buffer.from(parts[sheet]).toString();
  expect(xml).toContain(from);
  return zipSync({ ...parts, [sheet]: Buffer.from(xml.replace(from, to)) });
}

const WORKBOOK_ROWS = [HEADER, ...ROWS.map(([id, name, at, type]) => [id, name, new Date(`${at}Z`), type])];

const SAME: Record<string, string | Uint8Array> = {
  clean: CLEAN,
  'a byte-order mark': `\ufeff${CLEAN}`,
  'UTF-16LE': Buffer.from(`\ufeff${csv([HEADER, ...ROWS], '\t', '\r\n')}`, 'utf16le'),
  'UTF-16BE': Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16(),
  'Windows-1252': windows1252(CLEAN),
  'Windows-1252 with its first accent far in': windows1252(
    csv([HEADER]) + `${' '.repeat(99)}\n`.repeat(4000) + csv(ROWS),
  ),
  semicolons: csv([HEADER, ...ROWS], ';'),
  'a sep= line': `sep=|\n${csv([HEADER, ...ROWS], '|')}`,
  'spaces after separators': csv([HEADER, ...ROWS], ', '),
  'mixed line ends': csv([HEADER], ',', '\r\n') + csv([ROWS[0]], ',', '\r') + csv([ROWS[1]], ',', ''),
  'a title': `Intakes; all, by date\nFrom:,1/1/2024,To:,3/31/2024\n\n${CLEAN}`,
  'empty rows': csv([HEADER, [], ROWS[0], ['', '', '', ''], ROWS[1], []]),
  'a code fence': `\`\`\`csv\n${CLEAN}\`\`\`\n`,
  'a totals row': `${CLEAN}Total,2,,\n2 records`,
  'a repeated title and header': `Intakes\n${csv([HEADER, ROWS[0], ['Intakes'], HEADER, ROWS[1]])}`,
  'headers in another case and order': csv([
    ['INTAKE_TYPE', 'intakeDate', ' name ', 'animal id'],
    ...ROWS.map((row) => row.toReversed()),
  ]),
  'blank and doubled headers': csv([
    ['', ...HEADER, 'Animal ID'],
    ...ROWS.map((row) => ['1', ...row, row[0]]),
  ]),
  'US dates': dated('1/2/2024 9:30 AM', '3/25/2024'),
  'day-first dates': dated('02/01/2024 09:30', '25/03/2024'),
  'two-digit years': dated('2.1.24 9:30', '25.3.24'),
  'spelled-out dates': dated('January 2, 2024 9:30 am', '25-Mar-24'),
  'a title, semicolons, Windows-1252, day-first dates and totals at once': windows1252(
    `Intakes, 2024;;;\r\n${csv([HEADER], ';', '\r\n')}${';;;\r\n'.repeat(50_000)}` +
      csv(
        [ROWS[0].with(2, '02/01/24 09:30'), ROWS[1].with(2, '25/03/24'), ['Total', '2', '', '']],
        ';',
        '\r\n',
      ),
  ),
  'UTF-16, a sep= line, spaces and a repeated header at once': Buffer.from(
    `\ufeffsep=;\r${csv([HEADER, ROWS[0], HEADER, ROWS[1]], '; ', '\r')}`,
    'utf16le',
  ),
  'IDs as text formulas': CLEAN.replace('007', '="007"'),
  JSON: JSON.stringify(OBJECTS, null, 2).replace('"12345678901234567"', '12345678901234567'),
  'JSON Lines': OBJECTS.map((object) => JSON.stringify(object)).join('\r\n'),
  'JSON in a wrapper': JSON.stringify({
    fields: [{ name: 'a' }],
    features: OBJECTS.map((attributes) => ({ attributes })),
  }),
  gzip: gzipSync(CLEAN),
  'zip with clutter': zipSync({
    '../a/in.gz': gzipSync(CLEAN),
    '__MACOSX/._in': Buffer.of(0),
    'README.txt': Buffer.from('Hello'),
  }),
  'a workbook': await workbook({ About: [['Made for the council']], Data: [['Intakes'], ...WORKBOOK_ROWS] }),
};

test.each(Object.keys(SAME))('reads the same records from %s', async (variant) => {
  const [read, ...others] = await readFiles([file('export', SAME[variant])], OPTIONS);
  expect(eventsOf(read)).toEqual([
    '007 intake 2024-01-02 09:30 Stray',
    '12345678901234567 intake 2024-03-25 00:00 Owner Surrender',
  ]);
  expect(recordsOf(read).map(({ name }) => name)).toEqual(['Zoë, “Z”', 'Total']);
  expect([read.rowsRead, others]).toEqual([2, []]);
});

test('reads each sheet of records in a workbook, and names the others', async () => {
  const bytes = await workbook({
    In: WORKBOOK_ROWS,
    Out: [
      ['Animal ID', 'Outcome Date', 'Outcome Time', 'Outcome Type'],
      [7, new Date('2024-02-01Z'), new Date('1899-12-30T13:39Z'), 'RTO'],
    ],
    Key: [
      ['Column', 'Meaning'],
      ['Animal ID', 'Its number'],
    ],
  });
  const skipped: string[] = [];
  const files = await readFiles([file('b.xlsx', bytes)], {
    ...OPTIONS,
    onSkip: ({ name }) => skipped.push(name),
  });
  expect(files.map(({ name }) => name)).toEqual(['b.xlsx [In]', 'b.xlsx [Out]']);
  expect(eventsOf(files[1])).toEqual(['7 outcome 2024-02-01 13:39 RTO']);
  expect(skipped).toEqual(['b.xlsx [Key]']);
});

test('reads a workbook ID that is stored with an exponent but has lost nothing', async () => {
  const bytes = await editedWorkbook(
    [HEADER, [12345678, 'Rex', '2024-01-02', 'Stray']],
    '12345678',
    '1.2345678E7',
  );
  expect(recordsOf(await readOne(bytes))[0].animalId).toBe('12345678');
});

test('counts lines through titles and quoted line breaks, in a file of many pieces', async () => {
  const rows = 'A1,"Two\r\nlines ""é""",2024-01-02,Stray\r\n'.repeat(5000);
  const read = await readOne(`Title\r\n\r\n${HEADER}\r\n${rows}A2,Rex,soon,Stray\r\n`);
  expect(read.records.numbers.line.slice(0, 2)).toEqual(Int32Array.of(4, 6));
  expect(read.records.texts.name.values).toEqual(['', 'Two lines "é"']);
  expect(read.rejections).toEqual([
    { line: 10_004, column: 'Intake Date', value: 'soon', reason: 'unreadable_date' },
  ]);
});

test('gives JSON rows their own lines, and keeps NUL and lone surrogates out', async () => {
  const text =
    '[\n{"animal_id": "A\\u00001", "intake_date": "2024-01-02",\n"intake_type": "Stray"},\n{"animal_id": 2, "intake_date": "2024-01-03", "name": "}\\ud83d"}]';
  expect(recordsOf(await readOne(text))).toMatchObject([
    { animalId: 'A1', line: 2, name: '' },
    { animalId: '2', line: 4, name: '}\ufffd', label: '' },
  ]);
});

test('rejects a row whose cells have slid, and a last row that is cut short', async () => {
  const read = await readOne(`${CLEAN}A3,Rex, Jr,2024-01-05,Stray\nA4,Bo,2024-01-1`);
  expect(read.rejections.map(({ line, reason }) => [line, reason])).toEqual([
    [4, 'uneven_row'],
    [5, 'uneven_row'],
  ]);
});

describe('refusals', async () => {
  const zip = zipSync({ 'in.csv': Buffer.from(CLEAN) }, { level: 0 });
  const swollen = Buffer.from(zip);
  swollen.writeUInt32LE(LIMITS.unpackedBytes + 1, swollen.indexOf('PK\x01\x02') + 24);
  const farRow = '<row r="1000000"><c r="RZ1000000"><v>1</v></c></row></sheetData>';
  const sparse = await editedWorkbook(WORKBOOK_ROWS, '</sheetData>', farRow);

  test.each<[string, string | Uint8Array, RegExp]>([
    ['nothing', '\n\n', /export.csv is empty/],
    ['a header alone', csv([HEADER]), /header but no rows/],
    ['a PDF', '%PDF-1.7\n', /is a PDF/],
    ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old Excel workbook \(.xls\)/],
    ['a web page', '<html><table>', /web page/],
    ['binary data', Buffer.alloc(100, 1), /is not text/],
    ['a cut gzip', gzipSync(CLEAN).subarray(0, -9), /cut off/],
    ['a cut zip', zip.subarray(0, -30), /cut off/],
    ['a zip with a changed byte', zip.with(Buffer.from(zip).indexOf('2024'), 0x33), /damaged/],
    ['cut JSON', JSON.stringify(OBJECTS).slice(0, -1), /line 1: the JSON is cut off/],
    ['JSON in a code fence', `\`\`\`json\n${JSON.stringify(OBJECTS)}\n\`\`\``, /line 1: .*code fence/],
    ['JSON after a comment', `// Intakes\n${JSON.stringify(OBJECTS)}`, /line 1: .*comment/],
    ['a file cut off inside a quote', CLEAN.slice(0, CLEAN.indexOf('“')), /line 2: a quote/],
    ['a quote open at the end', `${CLEAN}A3,"Rex,2024-01-05,Stray\n`, /line 4: a quote/],
    [
      'a quote that would swallow rows',
      csv([HEADER, ['A3', '"Rex', '2024-01-05', 'Stray'], ...ROWS]),
      /line 2: a quote/,
    ],
    ['rounded IDs', CLEAN.replace('007', '1.2E+15'), /line 2, column "Animal ID".*1\.2E\+15/],
    [
      'rounded IDs in a workbook',
      await workbook({ In: [HEADER, [12345678901234500, 'Rex', '2024-01-02', 'Stray']] }),
      /last digits are lost/,
    ],
    [
      'two orders of day and month',
      dated('25/03/2024', '03/25/2024'),
      /"03\/25\/2024" on line 3.*"25\/03\/2024" on line 2/,
    ],
    ['a missing column', 'Animal ID,Intake Type\nA1,Stray\n', /No column was found for the intake date/],
    ['too many columns', `${HEADER}${',x'.repeat(LIMITS.columns)}\n`, /500 columns/],
    ['a long stored cell', CLEAN.replace('Total', 'x'.repeat(501)), /line 3, column "Name".*500 characters/],
    ['an endless cell', CLEAN + 'x'.repeat(2_000_000), /line 4.*100,000 characters/],
    ['a zip that declares too much', swollen, /2,048 MB/],
    ['a sheet with a far-off cell', sparse, /cells in a sheet/],
    [
      'archives in archives',
      [1, 2, 3, 4].reduce((bytes) => gzipSync(bytes), gzipSync(CLEAN)),
      /inside one another/,
    ],
  ])('refuses %s', async (_, content, message) => {
    await expect(readOne(content)).rejects.toMatchObject({
      name: 'Problem',
      message: expect.stringMatching(message),
    });
  });
});
