import type { Snapshot } from '@/lib/analytics/snapshot';
import type { DaySpan } from '@/lib/domain/time';
import { coverageLines, gapFinding, type CoverageLine } from './coverage-findings';
import type { Finding } from './finding';
import type { RecordFacts } from './inspect-records';
import { recordFindings } from './record-findings';
import { stayFindings } from './stay-findings';

/** It names no animal, file or person, so anyone who may read the figures may read all of it. */
export interface QualityReport {
  span: DaySpan | null;
  coverage: CoverageLine[];
  findings: Finding[];
}

export function qualityReport(snapshot: Snapshot, facts: RecordFacts): QualityReport {
  const { span } = snapshot;
  return {
    span,
    coverage: coverageLines(snapshot),
    findings: [
      ...(span ? [gapFinding(snapshot, span), ...stayFindings(snapshot)] : []),
      ...recordFindings(facts),
    ],
  };
}
