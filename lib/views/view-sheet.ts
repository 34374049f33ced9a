import { UNKNOWN_REASONS } from '@/lib/analytics/answer';
import type { Sheet, SheetColumn } from '@/lib/export/sheet';
import { upperFirst } from '@/lib/format/words';
import { cellFlags } from './cell-flags';
import type { Row, View } from './view';

function rowNote({ mark, cells }: Row, labels: string[]): string {
  const notes = cells.flatMap((cell, index) => {
    const flags = cell.unknown ? [UNKNOWN_REASONS[cell.unknown]] : cellFlags(cell);
    return flags.map((flag) => (labels.length > 1 ? `${labels[index]}: ${flag}` : flag));
  });
  return (mark ? [mark, ...notes] : notes).join('; ');
}

/** A view's table for download: every figure, the count behind it, and what the chart shows by shading. */
export function viewSheet(
  { question, answer, cautions = [], scope, data }: View,
  source: Sheet['source'],
): Sheet {
  const { heading, series, rows } = data;
  const banded = series.map((_, index) => rows.some(({ cells }) => cells[index].low !== undefined));
  const columns = series.flatMap(({ label, format, baseNoun }, index): SheetColumn[] => [
    { label, format },
    ...(banded[index] ? ['low', 'high'].map((end) => ({ label: `${label}: ${end}`, format })) : []),
    ...(baseNoun
      ? [
          {
            label: series.length > 1 ? `${label}: ${baseNoun}` : upperFirst(baseNoun),
            format: 'count' as const,
          },
        ]
      : []),
  ]);
  const labels = series.map(({ label }) => label);
  return {
    title: question,
    notes: [answer, ...cautions, scope],
    source,
    columns: [{ label: heading }, ...columns, { label: 'Note' }],
    rows: rows.map((row) => [
      row.label,
      ...row.cells.flatMap(({ value, low = null, high = null, base = null }, index) => [
        value,
        ...(banded[index] ? [low, high] : []),
        ...(series[index].baseNoun ? [base] : []),
      ]),
      rowNote(row, labels),
    ]),
  };
}
