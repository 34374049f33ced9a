// A file past each limit, made as cheaply as it can be.
import { appendFileSync, mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { constants, deflateRawSync, gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { LIMITS } from '@/lib/ingest/limits';

const MB = 1 << 20;
const HEADER = 'Animal ID,Intake Date,Intake Type\n';
const ROW = 'S1,2024-01-02,Stray\n';
const ROWS_IN_A_MB = Buffer.from(ROW.repeat(Math.floor(MB / ROW.length)));

export interface Oversized {
  what: string;
  write(file: string): void;
  refusal: RegExp;
  /** Too slow to write for the quick run. */
  large?: boolean;
}

function holding(content: () => string | Uint8Array): Oversized['write'] {
  return (file) => writeFileSync(file, content());
}

/** It takes no room on the disk. */
function writeHollow(file: string, bytes: number): void {
  writeFileSync(file, HEADER);
  truncateSync(file, bytes);
}

function folderOf(files: number, bytes: number): Oversized['write'] {
  return (folder) => {
    mkdirSync(folder);
    for (let at = 0; at < files; at++) writeHollow(path.join(folder, `${at}.csv`), bytes);
  };
}

function repeated(start: string, piece: Buffer, times: number): Oversized['write'] {
  return (file) => {
    writeFileSync(file, start);
    for (let at = 0; at < times; at++) appendFileSync(file, piece);
  };
}

function gzipOf(megabytes: number): Buffer {
  return Buffer.concat([gzipSync(HEADER), ...Array(megabytes).fill(gzipSync(ROWS_IN_A_MB))]);
}

/** An entry that unpacks to `megabytes`, and says that it unpacks to `declared`. */
function zipOf(
  name: string,
  megabytes: number,
  declared: number,
  others: Record<string, Buffer> = {},
): Buffer {
  const block = deflateRawSync(ROWS_IN_A_MB, { finishFlush: constants.Z_FULL_FLUSH });
  const deflated = Buffer.concat([...Array(megabytes).fill(block), deflateRawSync('')]);
  const zip = Buffer.from(zipSync({ [name]: deflated, ...others }, { level: 0 }));
  const listed = zip.indexOf('PK\x01\x02', deflated.length);
  for (const method of [8, listed + 10]) zip.writeUInt16LE(8, method);
  for (const size of [22, listed + 24]) zip.writeUInt32LE(declared * MB, size);
  return zip;
}

const WORKBOOK = { 'xl/workbook.xml': Buffer.from('<workbook/>') };
const SHEET = 'xl/worksheets/sheet1.xml';
const FAR_CELL = Buffer.from('<row r="1000000"><c r="RZ1000000"><v>1</v></c></row>');
const TIGHT = /times its own size/;

function zipOfCopies(copies: number, content: Uint8Array): Uint8Array {
  return zipSync(Object.fromEntries(Array.from({ length: copies }, (_, at) => [`${at}.csv`, content])));
}

export const OVERSIZED: Oversized[] = [
  { what: 'file size', write: (file) => writeHollow(file, LIMITS.fileBytes + 1), refusal: /MB for one file/ },
  { what: 'import size', write: folderOf(3, LIMITS.fileBytes), refusal: /MB for all the files/ },
  { what: 'files in a folder', write: folderOf(LIMITS.files + 1, 40), refusal: /files in one import/ },
  {
    what: 'files in a zip',
    write: holding(() => zipOfCopies(20_000, Buffer.from(HEADER))),
    refusal: /files in one import/,
  },
  {
    what: 'gzip of 10 GB',
    write: holding(() => gzipOf(10_000)),
    refusal: /MB for all the files|times its own size/,
  },
  { what: 'gzip of 1.9 GB', write: holding(() => gzipOf(1_900)), refusal: TIGHT },
  {
    what: 'zip of 4 GB',
    write: holding(() => zipOf('a.csv', 4_000, 4_000)),
    refusal: /MB for all the files/,
  },
  { what: 'zip of 1.9 GB', write: holding(() => zipOf('a.csv', 1_900, 1_900)), refusal: TIGHT },
  {
    what: 'zip of 10 GB that says 30 MB',
    write: holding(() => zipOf('a.csv', 10_000, 30)),
    refusal: /cannot be unpacked/,
  },
  { what: 'zip of 900 gzips', write: holding(() => zipOfCopies(900, gzipOf(50))), refusal: TIGHT },
  {
    what: 'archives in archives',
    write: holding(() => Array.from({ length: 50 }).reduce<Buffer>((inner) => gzipSync(inner), gzipOf(1))),
    refusal: /archives inside one another/,
  },
  {
    what: 'workbook size',
    write: holding(() => zipOf(SHEET, 600, 600, WORKBOOK)),
    refusal: /MB for a workbook/,
  },
  {
    what: 'cells in a sheet',
    write: holding(() => zipSync({ ...WORKBOOK, [SHEET]: FAR_CELL })),
    refusal: /cells in a sheet/,
  },
  { what: 'columns', write: repeated('', Buffer.alloc(MB, 'x,'), 50), refusal: /columns/ },
  { what: 'cell length', write: repeated(HEADER, Buffer.alloc(MB, 'x'), 50), refusal: /100,000 characters/ },
  {
    what: 'stored cell length',
    write: holding(() => HEADER + ROW.replace('Stray', 'x'.repeat(501))),
    refusal: /500 characters/,
  },
  {
    what: 'rows',
    write: repeated(HEADER, ROWS_IN_A_MB, Math.ceil((LIMITS.rows * ROW.length) / MB) + 1),
    refusal: /10,000,000 rows/,
    large: true,
  },
  {
    what: 'JSON object size',
    write: repeated('{"data": [', Buffer.from('{"id": 1},'.repeat(MB / 8)), LIMITS.documentBytes / MB),
    refusal: /MB for one JSON object/,
    large: true,
  },
];
