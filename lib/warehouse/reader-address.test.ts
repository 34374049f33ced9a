import { expect, test } from 'vitest';
import { readerAddress } from './reader-address';

test.each([
  [
    'postgres://owner:secret@db.example:5433/pets?sslmode=require&schema=homeward&password=secret',
    'postgresql://reader:pw@db.example:5433/pets?sslmode=require',
  ],
  [
    'postgresql://postgres.abcd:secret@aws-0-us-east-1.pooler.supabase.com:5432/postgres',
    'postgresql://reader.abcd:pw@aws-0-us-east-1.pooler.supabase.com:5432/postgres',
  ],
  ['postgresql://first.last@db.example/pets', 'postgresql://reader:pw@db.example/pets'],
])('%s', (own, expected) => expect(readerAddress(own, 'reader', 'pw')).toBe(expected));
