import { NONE } from '@/lib/domain/columns';
import type { Sheet, SheetValue } from '@/lib/export/sheet';
import { RECORD_LISTS, type ListedRow, type ListName } from './record-lists';

function* valuesOf(rows: Iterable<ListedRow>): Generator<SheetValue[]> {
  for (const { importNumber, file, line, source, animalId, kind, at, problem } of rows)
    yield [importNumber, file, line, source, animalId, kind, at === NONE ? null : at, problem];
}

export function recordSheet(name: ListName, rows: Iterable<ListedRow>, shelter: Sheet['source']): Sheet {
  return {
    title: RECORD_LISTS[name].title,
    source: shelter,
    columns: [
      ...['Import', 'File', 'Line', 'Source', 'Animal ID', 'Record'].map((label) => ({ label })),
      { label: 'Date', format: 'minute' },
      { label: 'What was found' },
    ],
    rows: valuesOf(rows),
  };
}
