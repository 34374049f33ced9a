/** Records that a feed once had, that it has no longer, and that still count. */
import { rowAt, tableFromRows } from '../columns';
import { RECORD_SHAPE, type ShelterRecord } from '../records';
import type { BatchInput } from './batch';
import { droppedAnimals, feedSteps } from './feed-steps';
import { droppedRows, foldLedger, isCurrent } from './fold';
import { openLedger, type History } from './ledger';
import { addLinkedAnimals } from './touched';

export interface Vanished {
  /** Latest first, each with the name of its feed. */
  records: (ShelterRecord & { feed: string })[];
  /** Imported with `retire`, these files without rows retire them. */
  retirement: BatchInput[];
}

export function vanishedRecords(history: History): Vanished {
  const steps = feedSteps(history.batches).map(({ step }) => step);
  const animals = droppedAnimals(history.batches, steps);
  addLinkedAnimals(history.batches, animals);
  const ledger = openLedger(history, animals);
  const fold = foldLedger(ledger);
  const records: Vanished['records'] = [];
  const retirement = new Map<string, BatchInput>();
  const noRecords = tableFromRows(RECORD_SHAPE, []);
  for (const row of droppedRows(ledger, steps)) {
    const { feed, source, rowIsStay } = ledger.layers[ledger.layerOf[row]];
    if (!feed || !isCurrent(fold, row)) continue;
    records.push({ ...rowAt(ledger.records, row), feed: feed.name });
    retirement.set(feed.key, {
      name: feed.name,
      layout: 'Records that vanished from the feed',
      source,
      rowIsStay,
      rowsRead: 0,
      columnsLeftOut: [],
      usedTimeZone: false,
      usedDateOrder: false,
      records: noRecords,
      rejections: [],
      feed: { key: feed.key, name: feed.name, first: false, rowsPulled: 0, dropped: {}, rejected: [] },
    });
  }
  return { records: records.sort((a, b) => b.at - a.at), retirement: [...retirement.values()] };
}
