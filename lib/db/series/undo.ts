import { Problem } from '@/lib/domain/problem';
import { seriesNames } from '@/lib/series/report';
import { recordAudit } from '../audit';
import { transaction } from '../client';
import { lockShelter, type Shelter } from '../shelters';
import { listSeriesImports, rewriteSeries } from './write-series';

/** `number` is that of an import of series. */
export function undoSeriesImport({ id: shelterId }: Shelter, number: number, actor: string): Promise<number> {
  return transaction(async (tx) => {
    await lockShelter(tx, shelterId);
    const undone = (await listSeriesImports(tx, shelterId)).find((entry) => entry.number === number);
    if (!undone) throw new Problem('already_undone', `Import ${number} is already undone.`, 409);
    await tx.importUndo.create({ data: { shelterId, number, actor } });
    const keys = undone.report.series.map(({ key }) => key);
    await rewriteSeries(tx, shelterId, keys);
    const summary = `Undid import ${number}, of the series ${seriesNames(undone.report)}.`;
    await recordAudit(tx, { shelterId, actor, topic: 'data', summary });
    return number;
  });
}
