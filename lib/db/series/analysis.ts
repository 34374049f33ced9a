import type { TableRequest } from '@/lib/analysis/request';
import { analysisTable, type AnalysisTable } from '@/lib/analysis/table';
import type { Shelter } from '../shelters';
import { loadSnapshot } from '../snapshots';
import { loadSeries } from './load-series';

export async function loadAnalysisTable(shelter: Shelter, request: TableRequest): Promise<AnalysisTable> {
  const [snapshot, series] = await Promise.all([loadSnapshot(shelter), loadSeries(shelter)]);
  return analysisTable({ shelter, snapshot, series }, request);
}
