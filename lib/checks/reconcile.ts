/** The steps from a file to the snapshot. Each gives a sentence for every total that does not carry over. */
import type { Batch } from '@/lib/domain/history/batch';
import { INTAKE, KINDS } from '@/lib/domain/records';
import type { Stays } from '@/lib/domain/stays';
import { countOf } from '@/lib/format/numbers';
import { countDiffering } from './differing-stays';
import type { Evidence } from './evidence';
import { mismatch, mismatches, totalsOfGroups, totalsOfStays } from './totals';

/** The rows that gave a run of records: an intake and the outcome after it can be one row. */
function rowsBehind({ records }: Batch, start: number, end: number, rowIsStay: boolean): number {
  const { kind, line, at, namedIntakeAt } = records.numbers;
  let rows = Math.min(end, records.length) - start;
  for (let row = start + 1; rowIsStay && row < end; row++) {
    if (line[row] === line[row - 1] && kind[row - 1] === INTAKE && namedIntakeAt[row] === at[row - 1]) rows--;
  }
  return rows;
}

export function filesToStaging({ imports }: Evidence): string[] {
  return imports.flatMap(({ batch, report }) => {
    let end = 0;
    return report.files.flatMap(({ name, rowsRead, rejected, records, rowIsStay }, at) => {
      const staged = batch.files.at(at)?.records ?? 0;
      const rows = rowsBehind(batch, end, (end += staged), rowIsStay);
      const reported = Object.values<number>({ ...records }).reduce((sum, count) => sum + count);
      const file = `${name} in import ${batch.number}`;
      return [
        ...mismatch(`Rows of ${file}`, [rowsRead, 'read'], [rows + rejected, 'staged or rejected']),
        ...mismatch(`Records of ${file}`, [staged, 'staged'], [reported, 'accounted for']),
      ];
    });
  });
}

export function stagingToStays({ records, derived }: Evidence): string[] {
  return KINDS.flatMap((kind) => {
    const used = derived.texts[kind].codes.reduce((sum, code) => sum + Number(code !== 0), 0);
    return mismatch(`Current ${kind} records`, [records[kind], 'in staging'], [used, 'in stays']);
  });
}

function stayByStay(one: Stays, other: Stays | undefined, places: string): string[] {
  const count = other ? countDiffering(one, other) : 0;
  return count > 0 ? [`${countOf(count, 'stay differs', 'stays differ')} between ${places}.`] : [];
}

export function staysToStar({ derived, star, readBack }: Evidence): string[] {
  return [
    ...mismatches([totalsOfStays(derived), 'from staging'], [totalsOfGroups(star.stays), 'in fact_stay']),
    ...stayByStay(derived, readBack, 'staging and the star schema'),
  ];
}

export function starToSnapshot({ star, snapshot, firstKey, otherStays, readBack }: Evidence): string[] {
  const stored = star.stays.reduce((sum, { stays }) => sum + stays, otherStays);
  const [inStar, inSnapshot] = ['in fact_stay', 'in the snapshot'];
  return [
    ...mismatch('Stays', [stored, inStar], [snapshot.length, inSnapshot]),
    ...mismatches([totalsOfGroups(star.stays), inStar], [totalsOfStays(snapshot, firstKey), inSnapshot]),
    ...stayByStay(snapshot, readBack, 'the star schema and the snapshot'),
  ];
}
