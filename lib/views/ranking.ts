import type { Data, Row } from './view';

/** By one series, highest first unless `lowest`. Unknown values go last, and ties keep their order. */
export function sortRows(rows: readonly Row[], series = 0, order: 'highest' | 'lowest' = 'highest'): Row[] {
  const sign = order === 'highest' ? -1 : 1;
  return rows.toSorted((a, b) => {
    const [x, y] = [a.cells[series].value, b.cells[series].value];
    return x === null || y === null ? Number(x === null) - Number(y === null) : sign * (x - y);
  });
}

/** The `count` highest or lowest known rows, and any that tie with the last of them. */
export function leaders(
  rows: readonly Row[],
  series = 0,
  order: 'highest' | 'lowest' = 'highest',
  count = 1,
): Row[] {
  const known = sortRows(rows, series, order).filter(({ cells }) => cells[series].value !== null);
  const last = known.at(Math.min(count, known.length) - 1)?.cells[series].value;
  return known.filter(({ cells }, index) => index < count || cells[series].value === last);
}

/** Adds each row's share of one series' total, as a column of the table. */
export function withShares({ heading, series, rows }: Data, of = 0, label = 'Share'): Data {
  const total = rows.reduce((sum, { cells }) => sum + (cells[of].value ?? 0), 0);
  return {
    heading,
    series: series.toSpliced(of + 1, 0, { label, format: 'rate', tableOnly: true }),
    rows: rows.map((row) => {
      const { value } = row.cells[of];
      return {
        ...row,
        cells: row.cells.toSpliced(of + 1, 0, {
          value: value === null || total === 0 ? null : value / total,
        }),
      };
    }),
  };
}

/** Drops unknown rows from both ends of a time series, such as the years that hold only stragglers. */
export function trimUnknown(data: Data): Data {
  const known = data.rows.map(({ cells }) => cells.some(({ value }) => value !== null));
  return known.includes(true)
    ? { ...data, rows: data.rows.slice(known.indexOf(true), known.lastIndexOf(true) + 1) }
    : data;
}
