import { REJECTION_NAMES, type Rejection } from '@/lib/domain/records';
import { downloadResponse } from '@/lib/export/download-response';
import type { Sheet } from '@/lib/export/sheet';

export function rejectionsDownload(
  shelter: Sheet['source'],
  rejections: readonly (Rejection & { file: string })[],
): Promise<Response> {
  const sheet: Sheet = {
    title: 'Rejected rows',
    source: shelter,
    columns: ['File', 'Line', 'Column', 'Value', 'Reason'].map((label) => ({ label })),
    rows: rejections.map(({ file, line, column, value, reason }) => [
      file,
      line,
      column,
      value,
      REJECTION_NAMES[reason],
    ]),
  };
  return downloadResponse(sheet, 'rejected rows', 'csv');
}
