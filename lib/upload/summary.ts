import type { Snapshot } from '@/lib/analytics/snapshot';
import { countLabels, labelRecords, type LabelChoice } from '@/lib/domain/categories';
import type { Batch } from '@/lib/domain/history/batch';
import type { ImportReport } from '@/lib/domain/history/report';
import type { RecordFile, Rejection } from '@/lib/domain/records';
import type { HeadlineRate } from '@/lib/domain/settings';
import { labelKey } from '@/lib/domain/vocabulary';
import { figureChanges, type FigureChange } from './figure-changes';
import { groupLabels, type LabelGroup } from './label-groups';
import { warningsFor, type Warning } from './warnings';

interface Planned {
  files: readonly RecordFile[];
  batch: Batch;
  report: ImportReport;
  rejections: (Rejection & { file: string })[];
  labelChoices: readonly LabelChoice[];
  before: Snapshot;
  after: Snapshot;
}

/** All that a preview shows. */
export interface Summary {
  report: ImportReport;
  warnings: Warning[];
  figures: FigureChange[];
  firstRejections: Planned['rejections'];
  /** Those not known, and those classified in this preview. */
  labels: LabelGroup[];
  /** The shelter's sources so far. */
  sources: string[];
}

const REJECTIONS_SHOWN = 5;

export function summarize(planned: Planned, rate: HeadlineRate): Summary {
  const { files, batch, report, before, after } = planned;
  const unknown = new Set(report.unknownLabels.map(({ kind, label }) => `${kind} ${labelKey(label)}`));
  const labels = countLabels(labelRecords(batch.records, planned.labelChoices), () => true).filter(
    ({ kind, label, category, chosen }) =>
      chosen || (category === 'unclassified' && unknown.has(`${kind} ${labelKey(label)}`)),
  );
  return {
    report,
    warnings: warningsFor(files, report, before),
    figures: figureChanges(before, after, rate),
    firstRejections: planned.rejections.slice(0, REJECTIONS_SHOWN),
    labels: groupLabels(labels),
    sources: before.stays.texts.source.values.filter(Boolean),
  };
}
